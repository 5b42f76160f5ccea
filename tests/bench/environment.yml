# The peers that the benchmark runs beside Assay, and what the scripts that export test models need.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch=2.10=cpu*
  - torchvision=0.25=cpu*
  - onnx=1
  - onnxruntime=1.24=*cpu*
  - safetensors=0.8
  - scikit-image=0.26
  - scipy=1
  - pillow=12
  - pandas=3
