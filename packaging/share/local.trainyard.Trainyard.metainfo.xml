<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.trainyard.Trainyard</id>
  <name>Trainyard</name>
  <summary>Train neural networks, graph embeddings and boosted trees</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND Apache-2.0</project_license>
  <description>
    <p>
      Trainyard is a workbench that trains neural networks, graph and knowledge-graph embeddings and boosted trees on
      NVIDIA GPUs or on the CPU, and draws maps of what they learn. It opens Caffe projects and GraphVite files as they are.
    </p>
    <p>
      It says beforehand whether a run fits, plots it live, compares runs and sweeps settings. It exports to CSV, NumPy,
      word2vec, TensorBoard, ONNX, safetensors, Caffe and XGBoost. Every step also exists on the command line.
    </p>
  </description>
  <launchable type="desktop-id">trainyard.desktop</launchable>
  <provides>
    <binary>trainyard</binary>
    <binary>trainyard-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
