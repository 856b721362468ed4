<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rigfit.RigFit</id>
  <name>RigFit</name>
  <summary>Plan the memory and speed of LLMs on your own hardware</summary>
  <summary xml:lang="zh_CN">规划大模型在自有硬件上的显存与速度</summary>
  <summary xml:lang="vi">Tính bộ nhớ và tốc độ của LLM trên phần cứng của bạn</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Pick a model, a quantization and a GPU, drag the context and batch, and see whether it fits and how fast it
      will run under llama.cpp, Ollama, MLX or vLLM. Compare quants, size a rig, and put the charts in a report.
    </p>
    <p xml:lang="zh_CN">
      选择模型、量化和显卡，拖动上下文长度与批大小，即可看到它在 llama.cpp、Ollama、MLX 或 vLLM 下是否装得下、能跑多快。还可以对比量化、选配硬件，并把图表放进报告。
    </p>
    <p xml:lang="vi">
      Chọn mô hình, mức lượng tử hóa và GPU, kéo context và batch để xem có vừa không và chạy nhanh đến đâu với
      llama.cpp, Ollama, MLX hoặc vLLM. So sánh các quant, chọn cấu hình và đưa biểu đồ vào báo cáo.
    </p>
  </description>
  <launchable type="desktop-id">rigfit.desktop</launchable>
  <provides>
    <binary>rigfit</binary>
    <binary>rigfit-cli</binary>
    <mediatype>application/x-rigfit-plan</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-02"/>
    <release version="1.3.0" date="2027-01-01"/>
    <release version="1.2.0" date="2027-01-01"/>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
</component>
