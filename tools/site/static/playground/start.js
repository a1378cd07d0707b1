// Not a module, because a page opened from disk may load neither those nor a worker.
// There, and if the modules fail to load, the picture and its line stay.
{
  const playground = new URL("playground.js", document.currentScript.src);
  const FROM_DISK = `A page opened from disk cannot run Python. Run <code>make serve</code> in the
    book's folder, and open the address that it prints.`;
  addEventListener("DOMContentLoaded", async () => {
    if (location.protocol !== "file:") return (await import(playground)).offer();
    document.querySelector(".play-elsewhere").insertAdjacentHTML("beforeend", ` ${FROM_DISK}`);
  });
}
