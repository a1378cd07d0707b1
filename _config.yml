title: AdaBoost, by running it
author: The AdaBoost book authors
copyright: "2027"

# Sphinx walks every folder that is not excluded, .venv included.
exclude_patterns: [".*", "**/.*", build, dist, handouts, my-notebooks, node_modules]

execute:
  # A cache is keyed on the notebook alone, so it would hide a change in the library.
  execute_notebooks: force
  timeout: 600
  stderr_output: error

parse:
  # Only syntax that JupyterLab renders too.
  myst_enable_extensions: [amsmath, colon_fence, deflist, dollarmath]

repository:
  url: ""  # The default is Jupyter Book's own repository.

latex:
  use_jupyterbook_latex: false

sphinx:
  extra_extensions:
    - sphinx.ext.autodoc
    - sphinx.ext.napoleon
    - sphinx_proof
    - sphinx_exercise
    - sphinx-mathjax-offline
  local_extensions:
    tools.site: .
  recursive_update: true
  config:
    language: en
    include_patterns: ["chapters/*.ipynb", "chapters/*.md"]
    myst_heading_anchors: 4
    myst_heading_slug_func: tools.site.heading_anchor
    nb_execution_show_tb: true
    nb_merge_streams: true
    nb_render_markdown_format: myst
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    autodoc_member_order: bysource
    autodoc_typehints: none
    autodoc_default_options:
      # scikit-learn adds the first two, and `loop` would repeat the entry for `boost`.
      exclude-members: set_fit_request, set_score_request, loop
    default_role: literal
    # A docstring's types are prose, such as "array of shape (n, d)", not links.
    nitpick_ignore_regex: [["py:class", ".*"]]
    napoleon_use_param: false
    napoleon_use_rtype: false
    # Otherwise `alphas_` loses its underscore, and a line of several names is garbled.
    napoleon_custom_sections: [[Attributes, params_style]]
    strip_signature_backslash: true
    html_domain_indices: false
    html_scaled_image_link: false
    html_use_index: false
    html_context:
      default_mode: auto  # Left unset, the theme logs an error on every page.
    html_theme_options:
      # The default adds a second search box and kills the menu button on phones.
      navbar_persistent: []
