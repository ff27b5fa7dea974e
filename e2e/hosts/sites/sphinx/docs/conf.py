project = "Course"
extensions = ["myst_parser"]
html_theme = "furo"
html_static_path = ["_static"]
html_js_files = [("kafka-playground/kafka-playground.js", {"defer": "defer"})]
