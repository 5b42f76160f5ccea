# A real OpenAI-compatible server, for the benchmark of sentences.
channels:
  - conda-forge
dependencies:
  - llama.cpp=9222=cpu*
