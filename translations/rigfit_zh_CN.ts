<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>My models</source>
        <translation>我的模型</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>显存带宽</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n channel(s)</source>
        <translation>
            <numerusform>%1，%n 通道</numerusform>
        </translation>
    </message>
    <message>
        <source>Quant</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>每权重位数</translation>
    </message>
    <message>
        <source>The model&apos;s config.json.</source>
        <translation>模型的 config.json。</translation>
    </message>
    <message>
        <source>Its name in the picker.</source>
        <translation>在选择框中显示的名称。</translation>
    </message>
    <message>
        <source>The family to list it under.</source>
        <translation>归入的模型系列。</translation>
    </message>
    <message>
        <source>Its repository on Hugging Face.</source>
        <translation>它在 Hugging Face 上的仓库。</translation>
    </message>
    <message>
        <source>Where the config came from.</source>
        <translation>配置文件的来源。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print JSON, which is the same in every language.</source>
        <translation>输出 JSON，内容不随语言变化。</translation>
    </message>
    <message>
        <source>The language, for this run only.</source>
        <translation>界面语言，仅用于本次运行。</translation>
    </message>
    <message>
        <source>The unit of sizes.</source>
        <translation>容量的单位。</translation>
    </message>
    <message>
        <source>How to print the table.</source>
        <translation>表格的输出格式。</translation>
    </message>
    <message>
        <source>The same as --format csv.</source>
        <translation>等同于 --format csv。</translation>
    </message>
    <message>
        <source>Unexpected word “%1”. Put quotes around a value that has spaces.</source>
        <translation>多余的参数“%1”。含空格的值请加引号。</translation>
    </message>
    <message>
        <source>On the GPUs</source>
        <translation>GPU 上</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Recurrent state</source>
        <translation>循环状态</translation>
    </message>
    <message>
        <source>Compute buffer</source>
        <translation>计算缓冲区</translation>
    </message>
    <message>
        <source>A start-up log of llama.cpp, Ollama or vLLM; - for standard input.</source>
        <translation>llama.cpp、Ollama 或 vLLM 的启动日志；- 表示标准输入。</translation>
    </message>
    <message>
        <source>llama-bench output in Markdown, CSV or JSON; - for standard input.</source>
        <translation>llama-bench 的 Markdown、CSV 或 JSON 输出；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Keep the measurements, so that they calibrate this rig from now on.</source>
        <translation>保存实测值，今后用来校准这套硬件。</translation>
    </message>
    <message>
        <source>Forget this rig&apos;s measurements.</source>
        <translation>清除这套硬件的实测值。</translation>
    </message>
    <message>
        <source>Nothing was stored. Add --save to calibrate this rig from now on.</source>
        <translation>尚未保存。加上 --save 即可在今后校准这套硬件。</translation>
    </message>
    <message>
        <source>Does it fit, with how much context, and how fast?</source>
        <translation>装得下吗？能开多长上下文？有多快？</translation>
    </message>
    <message>
        <source>Every quant side by side.</source>
        <translation>并排比较所有量化。</translation>
    </message>
    <message>
        <source>Which rigs run this model?</source>
        <translation>哪些硬件方案能跑这个模型？</translation>
    </message>
    <message>
        <source>Which models run on this rig?</source>
        <translation>这套硬件能跑哪些模型？</translation>
    </message>
    <message>
        <source>The command line that runs this plan.</source>
        <translation>运行此方案的命令行。</translation>
    </message>
    <message>
        <source>What an engine&apos;s start-up log says it allocated.</source>
        <translation>引擎启动日志中记录的内存分配。</translation>
    </message>
    <message>
        <source>Check the expected speed against your own measurements.</source>
        <translation>用你的实测值核对预期速度。</translation>
    </message>
    <message>
        <source>The options that describe this machine.</source>
        <translation>描述本机的选项。</translation>
    </message>
    <message>
        <source>The models, GPUs, kinds of RAM or quants.</source>
        <translation>列出模型、GPU、内存类型或量化。</translation>
    </message>
    <message>
        <source>A model&apos;s entry for the built-in catalogue.</source>
        <translation>生成模型在内置目录中的条目。</translation>
    </message>
    <message>
        <source>Usage: rigfit-cli COMMAND [options]</source>
        <translation>用法：rigfit-cli 命令 [选项]</translation>
    </message>
    <message>
        <source>rigfit-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>rigfit-cli 命令 --help 可列出该命令的选项。</translation>
    </message>
    <message>
        <source>Any one of these makes it fit:</source>
        <translation>以下任意一项都能让它装下：</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Compare the plan&apos;s pinned scenarios instead of quants.</source>
        <translation>比较方案中固定的场景，而不是量化。</translation>
    </message>
    <message>
        <source>Only this vendor&apos;s devices.</source>
        <translation>只列出该厂商的设备。</translation>
    </message>
    <message>
        <source>Only desktop, laptop, workstation, datacenter or unified devices.</source>
        <translation>只列出 desktop、laptop、workstation、datacenter 或 unified 类设备。</translation>
    </message>
    <message>
        <source>Only devices with this in their name.</source>
        <translation>只列出名称含有该文字的设备。</translation>
    </message>
    <message>
        <source>Only the fewest cards of each kind that are enough.</source>
        <translation>每种显卡只列出够用的最少张数。</translation>
    </message>
    <message>
        <source>The shell to quote for.</source>
        <translation>按哪种 shell 的规则加引号。</translation>
    </message>
    <message>
        <source>%1 (%2 bytes)</source>
        <translation>%1（%2 字节）</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>another RigFit is using it</source>
        <translation>另一个 RigFit 正在使用它</translation>
    </message>
    <message>
        <source>its folder is full or not writable</source>
        <translation>所在文件夹已满或不可写</translation>
    </message>
    <message>
        <source>A system tool did not answer in time, so a GPU may be missing.</source>
        <translation>有系统工具未及时响应，可能漏掉了 GPU。</translation>
    </message>
    <message>
        <source>%1 is not in the catalogue. Add it as a custom GPU, with its memory bandwidth.</source>
        <translation>目录中没有 %1。请把它添加为自定义 GPU，并填写显存带宽。</translation>
    </message>
    <message>
        <source>No GPU that can run a model was found.</source>
        <translation>未找到可运行模型的 GPU。</translation>
    </message>
    <message>
        <source>The kind of RAM cannot be detected. Check it if you offload.</source>
        <translation>无法检测内存类型。如需把权重放入内存，请自行核对。</translation>
    </message>
    <message>
        <source>The RAM cannot be detected. Check it if you offload.</source>
        <translation>无法检测内存。如需把权重放入内存，请自行核对。</translation>
    </message>
    <message>
        <source>A catalogue model, a config.json or its folder, or a GGUF file.</source>
        <translation>目录中的模型、config.json 或其文件夹，或 GGUF 文件。</translation>
    </message>
    <message>
        <source>All parameters of a typed-in model, such as 8B.</source>
        <translation>手动输入的模型的总参数量，如 8B。</translation>
    </message>
    <message>
        <source>Layers of a typed-in model.</source>
        <translation>手动输入的模型的层数。</translation>
    </message>
    <message>
        <source>KV heads of a typed-in model.</source>
        <translation>手动输入的模型的 KV 头数。</translation>
    </message>
    <message>
        <source>Head size of a typed-in model.</source>
        <translation>手动输入的模型的头维度。</translation>
    </message>
    <message>
        <source>How the weights are stored, such as Q4_K_M, FP8 or 4.4bpw.</source>
        <translation>权重的存储格式，如 Q4_K_M、FP8 或 4.4bpw。</translation>
    </message>
    <message>
        <source>A device, custom:16GiB:448, or none. Repeat it for several.</source>
        <translation>设备、custom:16GiB:448 或 none。多卡时重复此选项。</translation>
    </message>
    <message>
        <source>Tokens in each sequence, such as 32768 or 32K.</source>
        <translation>每个序列的 token 数，如 32768 或 32K。</translation>
    </message>
    <message>
        <source>Sequences that run at the same time, each with its own full context.</source>
        <translation>同时运行的序列数，每个都有完整的上下文。</translation>
    </message>
    <message>
        <source>The type of the cached keys.</source>
        <translation>K 缓存的类型。</translation>
    </message>
    <message>
        <source>The type of the cached values. A quantized one needs flash attention.</source>
        <translation>V 缓存的类型。量化类型需要 Flash Attention。</translation>
    </message>
    <message>
        <source>Without flash attention the compute buffer grows quickly with the context.</source>
        <translation>关闭 Flash Attention 后，计算缓冲区会随上下文迅速增大。</translation>
    </message>
    <message>
        <source>Prompt tokens processed at once. More is faster and takes more memory.</source>
        <translation>一次处理的提示词 token 数。越大越快，也越占显存。</translation>
    </message>
    <message>
        <source>One cache shared by all sequences.</source>
        <translation>所有序列共用一个缓存。</translation>
    </message>
    <message>
        <source>Give sliding-window layers a cache of the full context.</source>
        <translation>为滑动窗口层分配完整上下文的缓存。</translation>
    </message>
    <message>
        <source>Layers on the GPUs. The rest run from RAM. Automatic finds the fastest that fits.</source>
        <translation>放在 GPU 上的层数，其余在内存中运行。自动分配会找出装得下的最快方案。</translation>
    </message>
    <message>
        <source>Keep the experts of this many layers in RAM.</source>
        <translation>把指定层数的专家放入内存。</translation>
    </message>
    <message>
        <source>Each GPU&apos;s share of the layers. By default it follows usable memory.</source>
        <translation>各 GPU 分到的层数比例，默认按可用显存分配。</translation>
    </message>
    <message>
        <source>The kind and size of system RAM, or custom:64GiB:50.</source>
        <translation>系统内存的类型和容量，或 custom:64GiB:50。</translation>
    </message>
    <message>
        <source>CUDA, ROCm, Metal, Vulkan or SYCL. By default, the vendor&apos;s own.</source>
        <translation>CUDA、ROCm、Metal、Vulkan 或 SYCL，默认用厂商自己的后端。</translation>
    </message>
    <message>
        <source>GPUs that share each layer under vLLM. It must divide the heads.</source>
        <translation>vLLM 下共同分担每一层的 GPU 数，必须能整除头数。</translation>
    </message>
    <message>
        <source>The share of each GPU that vLLM takes.</source>
        <translation>vLLM 占用每块 GPU 显存的比例。</translation>
    </message>
    <message>
        <source>The most sequences that vLLM runs at once.</source>
        <translation>vLLM 同时运行的最大序列数。</translation>
    </message>
    <message>
        <source>The share of usable memory to keep free.</source>
        <translation>可用显存中保持空闲的比例。</translation>
    </message>
    <message>
        <source>Overhead on each GPU, in place of the estimate.</source>
        <translation>每块 GPU 的运行时开销，用来代替估算值。</translation>
    </message>
    <message>
        <source>Older macOS gives the GPU a smaller share of the memory.</source>
        <translation>旧版 macOS 分给 GPU 的内存比例较小。</translation>
    </message>
    <message>
        <source>The unified memory that the GPU may use, if you have changed the limit.</source>
        <translation>GPU 可使用的统一内存（如果你改过上限）。</translation>
    </message>
    <message>
        <source>A vision projector: its file, or an estimate from the model&apos;s config.</source>
        <translation>视觉投影器：指定文件，或根据模型配置估算。</translation>
    </message>
    <message>
        <source>A small model for speculative decoding.</source>
        <translation>用于投机解码的小模型。</translation>
    </message>
    <message>
        <source>The draft model&apos;s quant.</source>
        <translation>草稿模型的量化。</translation>
    </message>
    <message>
        <source>Start from this pinned scenario of the plan, counting from 1.</source>
        <translation>从方案中第几个固定的场景开始（从 1 数起）。</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Offload</source>
        <translation>放入内存</translation>
    </message>
    <message>
        <source>Context length</source>
        <translation>上下文长度</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>KV type</source>
        <translation>KV 类型</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低值</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高值</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>理论上限</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Largest context</source>
        <translation>最大上下文</translation>
    </message>
    <message>
        <source>Mean Δp, %</source>
        <translation>平均 Δp，%</translation>
    </message>
    <message>
        <source>Quality measured on</source>
        <translation>质量实测于</translation>
    </message>
    <message>
        <source>%1 context</source>
        <translation>%1 上下文</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>并发数 %1</translation>
    </message>
    <message>
        <source>%1 KV cache</source>
        <translation>%1 KV 缓存</translation>
    </message>
    <message>
        <source>no flash attention</source>
        <translation>关闭 Flash Attention</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>your price</source>
        <translation>你的价格</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>激活参数</translation>
    </message>
    <message>
        <source>Trained context</source>
        <translation>训练上下文</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存与内存</translation>
    </message>
    <message>
        <source>Overhead, estimated</source>
        <translation>运行时开销（估算）</translation>
    </message>
    <message>
        <source>Vision projector</source>
        <translation>视觉投影器</translation>
    </message>
    <message>
        <source>Draft model</source>
        <translation>草稿模型</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A speed above the ceiling is not plain decoding. It may be speculative decoding, a prompt rate, or a total over several users.</source>
        <translation>超过理论上限的速度不是普通解码，可能是投机解码、提示词处理速度，或多个用户的总和。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>inexact model</source>
        <translation>模型为估算</translation>
    </message>
    <message>
        <source>Custom GPU (%1, %2 GB/s)</source>
        <translation>自定义 GPU（%1，%2 GB/s）</translation>
    </message>
    <message>
        <source>%1 RAM at %2 GB/s</source>
        <translation>%1 内存（%2 GB/s）</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) in RAM</source>
        <translation>
            <numerusform>%n 层放入内存</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>experts of %n layer(s) in RAM</source>
        <translation>
            <numerusform>%n 层的专家放入内存</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>统一内存</translation>
    </message>
    <message>
        <source>generic engine</source>
        <translation>通用引擎</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>可运行</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>余量不足</translation>
    </message>
    <message>
        <source>Too big</source>
        <translation>显存/内存不足</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>台式机</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Workstation</source>
        <translation>工作站</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>数据中心</translation>
    </message>
    <message>
        <source>My GPUs</source>
        <translation>我的 GPU</translation>
    </message>
    <message>
        <source>reading the weights</source>
        <translation>读取权重</translation>
    </message>
    <message>
        <source>attention over the KV cache</source>
        <translation>对 KV 缓存的注意力计算</translation>
    </message>
    <message>
        <source>reading from system RAM</source>
        <translation>读取系统内存</translation>
    </message>
    <message>
        <source>arithmetic and dequantization</source>
        <translation>运算与反量化</translation>
    </message>
    <message>
        <source>the fixed cost of each layer</source>
        <translation>每层的固定耗时</translation>
    </message>
    <message>
        <source>traffic between the GPUs</source>
        <translation>GPU 之间的通信</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 参数</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n 层</numerusform>
        </translation>
    </message>
    <message>
        <source>trained for %1</source>
        <translation>训练上下文 %1</translation>
    </message>
    <message>
        <source>These numbers are too large to calculate with.</source>
        <translation>数值过大，无法计算。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1. Any earlier version of it is unchanged.</source>
        <translation>无法写入文件：%1。原有文件保持不变。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>文件超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>This is a web page (HTML), not the file itself. Use the page&apos;s download or raw link.</source>
        <translation>这是网页（HTML），不是文件本身。请使用页面上的下载或 raw 链接。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Fetch it with git lfs pull.</source>
        <translation>这是 Git LFS 指针，不是文件本身。请用 git lfs pull 获取。</translation>
    </message>
    <message>
        <source>This is not valid JSON: it is damaged or cut off at line %1.</source>
        <translation>不是有效的 JSON：在第 %1 行损坏或被截断。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSON 嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>This is neither a model&apos;s config.json nor a GGUF file.</source>
        <translation>这既不是模型的 config.json，也不是 GGUF 文件。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 holds the wrong kind of value.</source>
        <translation>%1 的值类型不对。</translation>
    </message>
    <message>
        <source>%1 lists fewer layers than the model has: %2.</source>
        <translation>%1 只列出了 %2 层，少于模型的层数。</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1 超出范围：应在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>%1 cannot take “%2”. Write it like this: %3.</source>
        <translation>%1 不接受“%2”。请这样写：%3。</translation>
    </message>
    <message>
        <source>%1: “%2” is unknown. The nearest are: %3.</source>
        <translation>%1：未知的“%2”。最接近的有：%3。</translation>
    </message>
    <message>
        <source>%1 is needed as well.</source>
        <translation>还需要 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 和 %2 不能同时使用。</translation>
    </message>
    <message>
        <source>RigFit cannot size %1: it keeps its context in a way that RigFit does not model.</source>
        <translation>RigFit 无法计算 %1 的占用：尚未对它保存上下文的方式建模。</translation>
    </message>
    <message>
        <source>The file ends inside its header: it is truncated, or the download is incomplete.</source>
        <translation>文件在文件头中间就结束了：已被截断，或下载未完成。</translation>
    </message>
    <message>
        <source>The header is damaged: it gives an impossible length or type at “%1”.</source>
        <translation>文件头已损坏：“%1”处的长度或类型不合理。</translation>
    </message>
    <message>
        <source>GGUF version %1 is not supported. RigFit reads little-endian versions 2 and 3.</source>
        <translation>不支持 GGUF 版本 %1。RigFit 可读取小端序的版本 2 和 3。</translation>
    </message>
    <message>
        <source>The file claims more tensors than the limit of %1.</source>
        <translation>文件声明的张量数超过了上限 %1。</translation>
    </message>
    <message>
        <source>The file claims more metadata keys than the limit of %1.</source>
        <translation>文件声明的元数据键数超过了上限 %1。</translation>
    </message>
    <message>
        <source>The model is split into shards, and %1 is missing.</source>
        <translation>该模型分为多个分片，缺少 %1。</translation>
    </message>
    <message>
        <source>The shards do not make up one model. Keep them together, under their original names.</source>
        <translation>这些分片无法组成一个模型。请把它们放在一起，并保留原文件名。</translation>
    </message>
    <message>
        <source>This is a vision projector (mmproj). Choose its model first, and add this to it.</source>
        <translation>这是视觉投影器（mmproj）。请先选择对应的模型，再添加它。</translation>
    </message>
    <message>
        <source>This is not a vision projector (mmproj) file.</source>
        <translation>这不是视觉投影器（mmproj）文件。</translation>
    </message>
    <message>
        <source>This model describes no vision tower that RigFit can estimate. Give its mmproj file.</source>
        <translation>此模型没有 RigFit 能估算的视觉编码器。请提供它的 mmproj 文件。</translation>
    </message>
    <message>
        <source>%2 cannot load the quant %1. Choose another quant or engine.</source>
        <translation>%2 无法加载 %1 量化。请换一种量化或引擎。</translation>
    </message>
    <message>
        <source>%2 has no cache of type %1. Choose another type or engine.</source>
        <translation>%2 没有 %1 类型的缓存。请换一种类型或引擎。</translation>
    </message>
    <message>
        <source>A quantized V cache needs flash attention. Turn it on, or use f16 for V.</source>
        <translation>量化的 V 缓存需要 Flash Attention。请开启它，或让 V 使用 f16。</translation>
    </message>
    <message>
        <source>This model keeps K and V in one latent cache (MLA), so llama.cpp needs the same type for both.</source>
        <translation>此模型把 K 和 V 存在同一个潜在缓存中（MLA），因此 llama.cpp 要求两者类型相同。</translation>
    </message>
    <message>
        <source>This is not a %1 file.</source>
        <translation>这不是 %1 文件。</translation>
    </message>
    <message>
        <source>A newer RigFit wrote this file (format version %1). Update RigFit to open it.</source>
        <translation>此文件由更新版本的 RigFit 写入（格式版本 %1）。请升级 RigFit 后再打开。</translation>
    </message>
    <message>
        <source>The log has no memory lines. Recent llama-server prints them only when started with -lv 4.</source>
        <translation>日志中没有内存分配记录。新版 llama-server 需加 -lv 4 启动才会输出。</translation>
    </message>
    <message>
        <source>This measured a model of %1B parameters, but the plan&apos;s has %2B. Choose that model first.</source>
        <translation>实测的是 %1B 参数的模型，而方案中的是 %2B。请先选择那个模型。</translation>
    </message>
    <message>
        <source>This file is damaged, newer or not a plan, so RigFit will not overwrite it. Choose another name.</source>
        <translation>此文件已损坏、版本较新或不是方案，RigFit 不会覆盖它。请换一个文件名。</translation>
    </message>
    <message>
        <source>“%1” is not a Hugging Face id or address. An id looks like Qwen/Qwen3-8B.</source>
        <translation>“%1”不是 Hugging Face 的 ID 或网址。ID 形如 Qwen/Qwen3-8B。</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, so RigFit makes no requests.</source>
        <translation>已设置 HF_HUB_OFFLINE，RigFit 不会发出请求。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the connection and the proxy, or set a mirror.</source>
        <translation>无法连接 %1。请检查网络和代理，或设置镜像站。</translation>
    </message>
    <message>
        <source>The server stopped answering. Try again, or set a mirror.</source>
        <translation>服务器不再响应。请重试，或设置镜像站。</translation>
    </message>
    <message>
        <source>The connection was cut before the answer was whole. Try again.</source>
        <translation>响应尚未收完，连接就中断了。请重试。</translation>
    </message>
    <message>
        <source>This repository is gated. Accept its terms on Hugging Face, and set HF_TOKEN. The token is never sent to a mirror set here.</source>
        <translation>此仓库需要授权。请在 Hugging Face 上接受其条款，并设置 HF_TOKEN。令牌绝不会发给在此设置的镜像站。</translation>
    </message>
    <message>
        <source>There is no such repository, revision or file, or it is private.</source>
        <translation>该仓库、版本或文件不存在，或是私有的。</translation>
    </message>
    <message>
        <source>The server refused your Hugging Face token. Check HF_TOKEN.</source>
        <translation>服务器拒绝了你的 Hugging Face 令牌。请检查 HF_TOKEN。</translation>
    </message>
    <message>
        <source>Too many requests. Try again in %1 seconds.</source>
        <translation>请求过于频繁，请在 %1 秒后重试。</translation>
    </message>
    <message>
        <source>The server gave an answer that RigFit cannot use (HTTP %1).</source>
        <translation>服务器返回了 RigFit 无法使用的响应（HTTP %1）。</translation>
    </message>
    <message>
        <source>The server redirected in a loop, or to an insecure address.</source>
        <translation>服务器循环重定向，或重定向到了不安全的地址。</translation>
    </message>
    <message>
        <source>This repository has neither a config.json nor a GGUF file.</source>
        <translation>此仓库既没有 config.json，也没有 GGUF 文件。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>A typed-in model is an estimate: plain attention on every layer, and Llama 3.1 8B&apos;s bits per weight for a mix.</source>
        <translation>手动输入的模型只是估算：假定每层都是普通注意力，混合量化采用 Llama 3.1 8B 的每权重位数。</translation>
    </message>
    <message>
        <source>The architecture %1 is unfamiliar. The file&apos;s weights are exact, but the cache is assumed from its head counts.</source>
        <translation>无法识别 %1 架构。文件的权重大小是精确的，缓存则按头数推算。</translation>
    </message>
    <message>
        <source>The file has a tensor type newer than RigFit. Those tensors were sized from their offsets.</source>
        <translation>文件含有比 RigFit 更新的张量类型，这些张量的大小按偏移量算出。</translation>
    </message>
    <message>
        <source>The model has an image or audio tower that is not counted. Open its folder for the real size.</source>
        <translation>该模型有未计入的图像或音频编码器。打开它的文件夹可得到真实大小。</translation>
    </message>
    <message>
        <source>llama.cpp has recipes of its own for %1, so the weights may be off by up to 9%.</source>
        <translation>llama.cpp 对 %1 有专门的量化规则，权重大小的误差可达 9%。</translation>
    </message>
    <message>
        <source>llama.cpp ignores this model&apos;s sliding window of %1 tokens, and caches the whole context.</source>
        <translation>llama.cpp 会忽略此模型 %1 个 token 的滑动窗口，缓存整个上下文。</translation>
    </message>
    <message>
        <source>%1 has no effect under %2.</source>
        <translation>%1 在 %2 下不起作用。</translation>
    </message>
    <message>
        <source>The model has no known experts to keep in RAM.</source>
        <translation>此模型没有可放在内存中的已知专家。</translation>
    </message>
    <message>
        <source>The tensor split does not have one share for each GPU. A GPU without one gets no layers.</source>
        <translation>张量切分的份数与 GPU 数不符。没有份额的 GPU 分不到层。</translation>
    </message>
    <message>
        <source>This machine has one memory, so offloading gains nothing and is ignored.</source>
        <translation>这台机器使用统一内存，把权重放入内存没有收益，已忽略该设置。</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 不能在 %2 上运行。</translation>
    </message>
    <message>
        <source>vLLM would not start with that much of the GPU taken, so the plan uses a utilization of %1.</source>
        <translation>GPU 已有部分被占用，vLLM 按原比例无法启动，因此方案改用 %1 的利用率。</translation>
    </message>
    <message>
        <source>The batch is larger than max-num-seqs, so some sequences will wait.</source>
        <translation>并发数超过了 max-num-seqs，部分序列需要等待。</translation>
    </message>
    <message>
        <source>Weights and overhead take %1 of vLLM&apos;s budget of %2 on each GPU, which leaves no KV pool for %3 context.</source>
        <translation>权重和运行时开销需要 %1，而 vLLM 在每块 GPU 上的预算为 %2，没有 KV 池可供 %3 上下文使用。</translation>
    </message>
    <message>
        <source>The KV pool of %1 on each GPU holds %2 sequences of %3 context, for a batch of %4.</source>
        <translation>每块 GPU 上 %1 的 KV 池可容纳 %2 个 %3 上下文的序列，并发数为 %4。</translation>
    </message>
    <message>
        <source>some quality, not measured</source>
        <translation>损失部分质量（未实测）</translation>
    </message>
    <message>
        <source>KLD from %1 to %2 on %3</source>
        <translation>%3 上 KLD 由 %1 升至 %2</translation>
    </message>
    <message>
        <source>Recommended: %1. It is the best quant of at least 4 bits that fits.</source>
        <translation>推荐：%1。它是装得下且不低于 4 位的最佳量化。</translation>
    </message>
    <message>
        <source>Recommended: %1 on %2. No 4-bit quant fits this rig.</source>
        <translation>推荐：在 %2 上用 %1。这套硬件装不下任何 4 位量化。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 usable at %4 context, with %5 to spare.</source>
        <translation>%1：%4 上下文时占用 %2，可用 %3，还剩 %5。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 usable at %4 context. Only %5 is left, less than the headroom.</source>
        <translation>%1：%4 上下文时占用 %2，可用 %3。只剩 %5，低于设定的余量。</translation>
    </message>
    <message>
        <source>%1 overflows by %5: it needs %2 at %4 context, and has %3 usable.</source>
        <translation>%1 超出 %5：%4 上下文时需要 %2，可用只有 %3。</translation>
    </message>
    <message>
        <source>This assumes %1.</source>
        <translation>此结论假定有 %1。</translation>
    </message>
    <message>
        <source>No context fits with the headroom free.</source>
        <translation>留足余量时，任何上下文都装不下。</translation>
    </message>
    <message>
        <source>Largest context: %1, limited by memory.</source>
        <translation>最大上下文：%1，受显存或内存限制。</translation>
    </message>
    <message>
        <source>Largest context: %1, all that the model was trained for.</source>
        <translation>最大上下文：%1，即模型训练的全部长度。</translation>
    </message>
    <message>
        <source>Largest context: %1, the most that RigFit plans for.</source>
        <translation>最大上下文：%1，已达 RigFit 的规划上限。</translation>
    </message>
    <message>
        <source>About %1 tok/s (likely %2; theoretical ceiling %3).</source>
        <translation>约 %1 tok/s（可能范围 %2；理论上限 %3）。</translation>
    </message>
    <message>
        <source>About %1 tok/s for each user (likely %2; theoretical ceiling %3), %4 in total.</source>
        <translation>每用户约 %1 tok/s（可能范围 %2；理论上限 %3），合计 %4。</translation>
    </message>
    <message>
        <source>Calibrated ×%1 by your measurements.</source>
        <translation>已按你的实测值校准 ×%1。</translation>
    </message>
    <message>
        <source>Use a %1 KV cache</source>
        <translation>改用 %1 KV 缓存</translation>
    </message>
    <message>
        <source>Reduce the context to %1</source>
        <translation>上下文缩短到 %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>将 %1</translation>
    </message>
    <message>
        <source>Place the layers automatically</source>
        <translation>自动分配各层</translation>
    </message>
    <message numerus="yes">
        <source>Use %n GPU(s)</source>
        <translation>
            <numerusform>使用 %n 块 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>about %1 tok/s</source>
        <translation>约 %1 tok/s</translation>
    </message>
    <message>
        <source>No single change makes it fit. %1 would need %2 of usable memory.</source>
        <translation>单改一项无法装下。%1 需要 %2 的可用容量。</translation>
    </message>
    <message>
        <source>Nothing to recommend at %1 or below.</source>
        <translation>%1 及以下的量化都无法推荐。</translation>
    </message>
    <message>
        <source>For any other model it is only %1&apos;s ranking. The loss differs by model: Q2_K raises the perplexity of Llama 2 7B by 10.8%, and of Llama 3 8B by 56.5%.</source>
        <translation>对其他模型，它只代表 %1 上的排序。损失因模型而异：Q2_K 使 Llama 2 7B 的困惑度上升 10.8%，却使 Llama 3 8B 上升 56.5%。</translation>
    </message>
    <message>
        <source>* Measured with an importance matrix.</source>
        <translation>* 实测时使用了重要性矩阵（imatrix）。</translation>
    </message>
    <message>
        <source>A layer split adds memory, not bandwidth. Tensor parallelism under vLLM adds both.</source>
        <translation>按层切分只增加显存，不增加带宽。vLLM 的张量并行两者都能增加。</translation>
    </message>
    <message>
        <source>This plan does not fit, so the command will run out of memory.</source>
        <translation>此方案装不下，运行该命令会耗尽显存或内存。</translation>
    </message>
    <message>
        <source>Replace %1 with the path or id of your own download.</source>
        <translation>请把 %1 换成你下载的模型的路径或 ID。</translation>
    </message>
    <message>
        <source>Ollama has no setting for %1, so it will not match this plan. Use llama-server.</source>
        <translation>Ollama 没有对应 %1 的设置，无法与此方案一致。请使用 llama-server。</translation>
    </message>
    <message>
        <source>parameters × bits per weight / 8, summed tensor by tensor</source>
        <translation>参数量 × 每权重位数 / 8，逐个张量求和</translation>
    </message>
    <message>
        <source>All %1 experts take memory; a token reads %2 of them.</source>
        <translation>全部 %1 个专家都占用空间；每个 token 读取其中 %2 个。</translation>
    </message>
    <message>
        <source>vLLM also loads the vision tower: %1 in all.</source>
        <translation>vLLM 还会加载视觉编码器：共 %1。</translation>
    </message>
    <message>
        <source>%1 goes to the GPUs and %2 to RAM, where llama.cpp always keeps the token table.</source>
        <translation>%1 放在 GPU，%2 放在内存；llama.cpp 总是把词嵌入表留在内存中。</translation>
    </message>
    <message>
        <source>layers × KV heads × (key size + value size) × bytes × tokens × caches, for each kind of layer</source>
        <translation>层数 × KV 头数 ×（K 维度 + V 维度）× 字节数 × token 数 × 缓存份数，按层的种类分别计算</translation>
    </message>
    <message>
        <source>Full attention</source>
        <translation>全注意力</translation>
    </message>
    <message>
        <source>Window of %1</source>
        <translation>%1 滑动窗口</translation>
    </message>
    <message>
        <source>Latent attention (MLA)</source>
        <translation>潜在注意力（MLA）</translation>
    </message>
    <message>
        <source>As the engine lays it out, with its padding: %1</source>
        <translation>按引擎的实际布局（含对齐填充）：%1</translation>
    </message>
    <message>
        <source>Recurrent state, which does not grow with the context: %1</source>
        <translation>循环状态，不随上下文增长：%1</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>运行时开销</translation>
    </message>
    <message>
        <source>max(1.2 GB, 7% of the weights) on each device</source>
        <translation>每台设备取 max(1.2 GB, 权重的 7%)</translation>
    </message>
    <message>
        <source>your figure, on each GPU</source>
        <translation>你填写的数值，每块 GPU 各一份</translation>
    </message>
    <message>
        <source>activation peak + graphs and other memory outside PyTorch</source>
        <translation>激活峰值 + CUDA Graph 及 PyTorch 之外的显存</translation>
    </message>
    <message>
        <source>compute buffer + the runtime&apos;s own context</source>
        <translation>计算缓冲区 + 运行时自身的占用</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>可用容量</translation>
    </message>
    <message>
        <source>what the runtime can allocate × utilization</source>
        <translation>运行时可分配的容量 × 利用率</translation>
    </message>
    <message>
        <source>what the runtime can allocate − what is already in use</source>
        <translation>运行时可分配的容量 − 已被占用的部分</translation>
    </message>
    <message>
        <source>(usable − weights − overhead) / cache of one sequence ≥ batch</source>
        <translation>（可用 − 权重 − 运行时开销）/ 单个序列的缓存 ≥ 并发数</translation>
    </message>
    <message>
        <source>weights + KV cache + overhead ≤ usable − %1 headroom, on the fullest device</source>
        <translation>在占用最高的设备上：权重 + KV 缓存 + 运行时开销 ≤ 可用 − %1 余量</translation>
    </message>
    <message>
        <source>Theoretical ceiling</source>
        <translation>理论上限</translation>
    </message>
    <message>
        <source>memory bandwidth / (active weights + KV cache read in one step)</source>
        <translation>显存带宽 /（每步读取的激活权重 + KV 缓存）</translation>
    </message>
    <message>
        <source>The bandwidth is the mean over all bytes, each read at the speed of the memory that holds it.</source>
        <translation>这里的带宽是所有字节的平均值，每个字节按其所在存储的速度读取。</translation>
    </message>
    <message>
        <source>Expected speed</source>
        <translation>预期速度</translation>
    </message>
    <message>
        <source>1 / the sum of these times, whose constants are fitted to published measurements</source>
        <translation>1 / 以下耗时之和，其中的常数由公开实测数据拟合</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>assumed; change it under Advanced</source>
        <translation>假定值，可在“高级”中修改</translation>
    </message>
    <message>
        <source>as you gave it</source>
        <translation>由你指定</translation>
    </message>
    <message>
        <source>%1 is %2: %3.</source>
        <translation>%1为%2：%3。</translation>
    </message>
    <message>
        <source>A plan fits when %1 of usable memory stays free.</source>
        <translation>可用容量中至少有 %1 空闲，才算装得下。</translation>
    </message>
    <message>
        <source>Allocation follows %1.</source>
        <translation>内存分配以 %1 为准。</translation>
    </message>
    <message>
        <source>Device figures are from Wikipedia (CC BY-SA 4.0) and other public tables and logs.</source>
        <translation>设备数据来自维基百科（CC BY-SA 4.0）及其他公开表格和日志。</translation>
    </message>
    <message>
        <source>Speeds are fitted to measurements published by the llama.cpp community and others.</source>
        <translation>速度根据 llama.cpp 社区等公开的实测数据拟合。</translation>
    </message>
    <message>
        <source>Made with RigFit %1, whose documentation credits each source.</source>
        <translation>由 RigFit %1 生成，各项来源详见其文档。</translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Automatic placement</source>
        <translation>自动分配</translation>
    </message>
    <message>
        <source>Layers on GPU</source>
        <translation>GPU 上的层数</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Expert layers in RAM</source>
        <translation>内存中的专家层数</translation>
    </message>
    <message>
        <source>Tensor split</source>
        <translation>张量切分</translation>
    </message>
    <message>
        <source>Kind of RAM</source>
        <translation>内存类型</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>RAM speed (GB/s)</source>
        <translation>内存带宽（GB/s）</translation>
    </message>
    <message>
        <source>Older macOS (before 26)</source>
        <translation>旧版 macOS（26 之前）</translation>
    </message>
    <message>
        <source>GPU limit (%1)</source>
        <translation>GPU 上限（%1）</translation>
    </message>
    <message>
        <source>In use (%1)</source>
        <translation>已占用（%1）</translation>
    </message>
    <message>
        <source>Headroom (%)</source>
        <translation>余量（%）</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>The vendor&apos;s own</source>
        <translation>厂商默认</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>微批大小</translation>
    </message>
    <message>
        <source>Flash attention</source>
        <translation>Flash Attention</translation>
    </message>
    <message>
        <source>Unified KV cache</source>
        <translation>统一 KV 缓存</translation>
    </message>
    <message>
        <source>Full cache for window layers</source>
        <translation>滑动窗口层使用完整缓存</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>张量并行</translation>
    </message>
    <message>
        <source>GPU utilization</source>
        <translation>显存利用率</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From the config</source>
        <translation>根据配置估算</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Draft&apos;s quant</source>
        <translation>草稿模型量化</translation>
    </message>
    <message>
        <source>Add a config.json or GGUF file…</source>
        <translation>添加 config.json 或 GGUF 文件…</translation>
    </message>
    <message>
        <source>Add a model&apos;s folder…</source>
        <translation>添加模型文件夹…</translation>
    </message>
    <message>
        <source>Add from Hugging Face…</source>
        <translation>从 Hugging Face 添加…</translation>
    </message>
    <message>
        <source>Type in a model…</source>
        <translation>手动输入模型…</translation>
    </message>
    <message>
        <source>Rename this model…</source>
        <translation>重命名此模型…</translation>
    </message>
    <message>
        <source>Remove this model…</source>
        <translation>移除此模型…</translation>
    </message>
    <message>
        <source>Add, rename or remove models</source>
        <translation>添加、重命名或移除模型</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Remove %1 from your models? Its files are not touched.</source>
        <translation>要从“我的模型”中移除 %1 吗？不会改动它的文件。</translation>
    </message>
    <message>
        <source>Add a GPU</source>
        <translation>添加 GPU</translation>
    </message>
    <message>
        <source>Custom GPU…</source>
        <translation>自定义 GPU…</translation>
    </message>
    <message>
        <source>Remove this custom GPU from the list</source>
        <translation>从列表中移除此自定义 GPU</translation>
    </message>
    <message>
        <source>No GPU (RAM only)</source>
        <translation>无 GPU（仅内存）</translation>
    </message>
    <message>
        <source>%1 usable</source>
        <translation>可用 %1</translation>
    </message>
    <message>
        <source>Number of these GPUs</source>
        <translation>此型号 GPU 的数量</translation>
    </message>
    <message>
        <source>Detecting…</source>
        <translation>正在检测…</translation>
    </message>
    <message>
        <source>as in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>Batch (concurrent requests)</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type in a model</source>
        <translation>手动输入模型</translation>
    </message>
    <message>
        <source>My model</source>
        <translation>我的模型</translation>
    </message>
    <message>
        <source>Parameters, in billions</source>
        <translation>参数量（B，十亿）</translation>
    </message>
    <message>
        <source>Active parameters, in billions</source>
        <translation>激活参数（B，十亿）</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>KV 头数</translation>
    </message>
    <message>
        <source>Head size</source>
        <translation>头维度</translation>
    </message>
    <message>
        <source>This gives an estimate. For exact sizes, open the model&apos;s config.json or GGUF file.</source>
        <translation>这样只能得到估算值。要得到精确大小，请打开模型的 config.json 或 GGUF 文件。</translation>
    </message>
    <message>
        <source>Custom GPU</source>
        <translation>自定义 GPU</translation>
    </message>
    <message>
        <source>My GPU</source>
        <translation>我的 GPU</translation>
    </message>
    <message>
        <source>Usable memory (%1)</source>
        <translation>可用显存（%1）</translation>
    </message>
    <message>
        <source>Memory bandwidth (GB/s)</source>
        <translation>显存带宽（GB/s）</translation>
    </message>
    <message>
        <source>FP32 rate (TFLOPS)</source>
        <translation>FP32 算力（TFLOPS）</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>A card sold as 24 GB has 24 GiB, of which the driver keeps about 0.5. Without the FP32 rate, the range of speeds is wider.</source>
        <translation>标称 24 GB 的显卡实为 24 GiB，其中驱动约占 0.5。不填 FP32 算力时，速度范围会更宽。</translation>
    </message>
    <message>
        <source>Rename the model</source>
        <translation>重命名模型</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>PNG scale</source>
        <translation>PNG 倍率</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Speed against context</source>
        <translation>速度随上下文的变化</translation>
    </message>
    <message>
        <source>Comparison of the ticked quants</source>
        <translation>已勾选量化的对比</translation>
    </message>
    <message>
        <source>Pinned scenarios</source>
        <translation>固定的场景</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>RigFit plans</source>
        <translation>RigFit 方案</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>从 Hugging Face 添加</translation>
    </message>
    <message>
        <source>Id or address</source>
        <translation>ID 或网址</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像站</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>None: use HF_ENDPOINT or huggingface.co</source>
        <translation>留空则使用 HF_ENDPOINT 或 huggingface.co</translation>
    </message>
    <message>
        <source>Only the config or the file&apos;s header is fetched, never the weights.</source>
        <translation>只获取配置或文件头，不会下载权重。</translation>
    </message>
    <message>
        <source>Listing the files…</source>
        <translation>正在列出文件…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>正在读取模型…</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Open a plan or a model</source>
        <translation>打开方案或模型</translation>
    </message>
    <message>
        <source>Plans and models</source>
        <translation>方案和模型</translation>
    </message>
    <message>
        <source>This plan has unsaved changes. Save them?</source>
        <translation>此方案有未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Context length (tokens)</source>
        <translation>上下文长度（token）</translation>
    </message>
    <message>
        <source>KV cache and state</source>
        <translation>KV 缓存与状态</translation>
    </message>
    <message>
        <source>Memory (%1)</source>
        <translation>占用（%1）</translation>
    </message>
    <message>
        <source>Usable: %1</source>
        <translation>可用：%1</translation>
    </message>
    <message>
        <source>Quality against size of %1</source>
        <translation>质量与体积：%1</translation>
    </message>
    <message>
        <source>Weights (%1)</source>
        <translation>权重（%1）</translation>
    </message>
    <message>
        <source>KL divergence (lower is better)</source>
        <translation>KL 散度（越低越好）</translation>
    </message>
    <message>
        <source>No quality was measured for these quants.</source>
        <translation>这些量化没有实测的质量数据。</translation>
    </message>
    <message>
        <source>For other models this is only a ranking.</source>
        <translation>对其他模型仅代表排序。</translation>
    </message>
    <message>
        <source>Speed against price for %1</source>
        <translation>速度与价格：%1</translation>
    </message>
    <message>
        <source>Price (%1)</source>
        <translation>价格（%1）</translation>
    </message>
    <message>
        <source>Expected speed for each user (tok/s)</source>
        <translation>每用户预期速度（tok/s）</translation>
    </message>
    <message>
        <source>Decoding speed (tok/s)</source>
        <translation>解码速度（tok/s）</translation>
    </message>
    <message>
        <source>All users together</source>
        <translation>所有用户合计</translation>
    </message>
    <message>
        <source>Your measurement</source>
        <translation>你的实测</translation>
    </message>
    <message>
        <source>%1 tok/s at %2 context</source>
        <translation>%2 上下文时 %1 tok/s</translation>
    </message>
    <message>
        <source>not plain decoding</source>
        <translation>非普通解码</translation>
    </message>
    <message>
        <source>Measured by %1</source>
        <translation>%1 实测</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>可能范围</translation>
    </message>
    <message>
        <source>Does not fit at any context</source>
        <translation>任何上下文都装不下</translation>
    </message>
    <message>
        <source>An estimate, mostly limited by %1.</source>
        <translation>估算值，主要受限于%1。</translation>
    </message>
    <message>
        <source>Plans the memory and speed of LLMs on your own hardware.</source>
        <translation>规划大语言模型在你自己硬件上的显存占用和速度。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Write a .png, .svg, .pdf, .csv or .md file, and exit.</source>
        <translation>写出 .png、.svg、.pdf、.csv 或 .md 文件后退出。</translation>
    </message>
    <message>
        <source>The size of each exported chart, or of the window, in pixels.</source>
        <translation>每张导出图表或窗口的像素尺寸。</translation>
    </message>
    <message>
        <source>The scale of an exported PNG.</source>
        <translation>导出 PNG 的倍率。</translation>
    </message>
    <message>
        <source>The theme, for this run only.</source>
        <translation>主题，仅用于本次运行。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Quants</source>
        <translation>量化对比</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>硬件方案</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About RigFit</source>
        <translation>关于 RigFit</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Recent plans</source>
        <translation>最近的方案</translation>
    </message>
    <message>
        <source>Save plan</source>
        <translation>保存方案</translation>
    </message>
    <message>
        <source>Save plan as…</source>
        <translation>方案另存为…</translation>
    </message>
    <message>
        <source>Export a report or chart…</source>
        <translation>导出报告或图表…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pin this scenario</source>
        <translation>固定此场景</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>GiB (2³⁰ bytes, as memory is sold)</source>
        <translation>GiB（2³⁰ 字节，显存的标称方式）</translation>
    </message>
    <message>
        <source>GB (10⁹ bytes, as downloads are listed)</source>
        <translation>GB（10⁹ 字节，下载文件的标示方式）</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3, with no warranty.</source>
        <translation>依据 GNU GPL 第 3 版发布的自由软件，不提供任何担保。</translation>
    </message>
    <message>
        <source>The Chinese and Vietnamese texts are model-translated.</source>
        <translation>中文和越南文由 AI 模型翻译。</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Command for</source>
        <translation>生成命令</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>Launch command</source>
        <translation>启动命令</translation>
    </message>
    <message>
        <source>Search the disk again</source>
        <translation>重新搜索磁盘</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Searching the disk</source>
        <translation>正在搜索磁盘</translation>
    </message>
    <message>
        <source>No offload</source>
        <translation>仅用显存</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>内置目录</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s) found on disk.</source>
        <translation>
            <numerusform>在磁盘上找到 %n 个模型。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) skipped; point here to see why.</source>
        <translation>
            <numerusform>跳过了 %n 个文件，鼠标悬停可查看原因。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Stop searching %1</source>
        <translation>不再搜索 %1</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Forget this rig&apos;s calibration</source>
        <translation>清除这套硬件的校准</translation>
    </message>
    <message>
        <source>Check the pasted text</source>
        <translation>核对粘贴的文本</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Or a speed measured with this plan (tok/s per user)</source>
        <translation>或填写此方案的实测速度（每用户 tok/s）</translation>
    </message>
    <message>
        <source>Check against my machine</source>
        <translation>与我的机器核对</translation>
    </message>
    <message>
        <source>Predicted and actual memory</source>
        <translation>预测与实际的显存占用</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>你的实测值</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Enter uses a row, Space ticks it, and F3 sorts by the current column.</source>
        <translation>按 Enter 采用该行，空格键勾选，F3 按当前列排序。</translation>
    </message>
    <message>
        <source>Largest context with %2: %1, limited by memory.</source>
        <translation>%2时的最大上下文：%1，受显存或内存限制。</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 个 token</translation>
    </message>
    <message>
        <source>%1 tokens (%2)</source>
        <translation>%1 个 token（%2）</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>其他设置</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>已占用 %1</translation>
    </message>
    <message>
        <source>The weights here are less than the file, as llama.cpp keeps the token table in RAM.</source>
        <translation>图中的权重小于文件大小，因为 llama.cpp 把词嵌入表留在内存中。</translation>
    </message>
    <message>
        <source>Out of memory above %1 tokens</source>
        <translation>超过 %1 个 token 则装不下</translation>
    </message>
    <message>
        <source>Tight above %1 tokens</source>
        <translation>超过 %1 个 token 则余量不足</translation>
    </message>
    <message>
        <source>%1 (%2 active)</source>
        <translation>%1（激活 %2）</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) in RAM, and experts of %1 in all</source>
        <translation>
            <numerusform>%n 层放入内存，连同共 %1 层的专家</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimates. A dot marks where memory runs out for the whole batch.</source>
        <translation>均为估算。圆点之后显存容不下整批请求。</translation>
    </message>
    <message>
        <source>No room for the batch at any context: %1.</source>
        <translation>任何上下文都容不下整批请求：%1。</translation>
    </message>
    <message>
        <source>Estimates. A dot marks where memory runs out.</source>
        <translation>均为估算。圆点表示显存耗尽之处。</translation>
    </message>
    <message>
        <source>Too big at any context: %1.</source>
        <translation>任何上下文都装不下：%1。</translation>
    </message>
    <message>
        <source>A saved plan or a model&apos;s file, which the options then change.</source>
        <translation>已保存的方案或模型文件，选项在其基础上修改。</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>This failed in a way that RigFit did not expect: %1.</source>
        <translation>发生了 RigFit 未预料到的错误：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n stored item(s) cannot be read, and will be kept unchanged. The rest was loaded.</source>
        <translation>
            <numerusform>有 %n 个已存条目无法读取，将原样保留。其余内容已加载。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>No file has the tag %1. Choose one from the list.</source>
        <translation>没有带标签 %1 的文件。请从列表中选择。</translation>
    </message>
    <message>
        <source>Choose a file from the list.</source>
        <translation>请从列表中选择一个文件。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window opened or saved it. Replacing it loses those changes.</source>
        <translation>自本窗口打开或保存以来，磁盘上的 %1 已被更改。替换它会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The last plan cannot be opened. It is kept as %1</source>
        <translation>无法打开上次的方案。它已保留为 %1</translation>
    </message>
    <message>
        <source>Another window left an unsaved plan. It is among the recent plans, as %1</source>
        <translation>另一个窗口留下了未保存的方案。可在“最近的方案”中找到：%1</translation>
    </message>
    <message>
        <source>The tokens that the context held at that speed: a few hundred in a short chat.</source>
        <translation>测得该速度时上下文中的 token 数：简短对话约为几百。</translation>
    </message>
    <message>
        <source>Memory that the desktop and other programs hold, on the first GPU or on each.</source>
        <translation>第一块或每块 GPU 上被桌面和其他程序占用的显存。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>已校准</translation>
    </message>
    <message>
        <source>This file is in Ollama&apos;s dialect of GGUF, which stock llama.cpp refuses. Use the command for Ollama, or download a stock GGUF of the model.</source>
        <translation>此文件是 Ollama 专用的 GGUF 变体，原版 llama.cpp 会拒绝加载。请使用 Ollama 的命令，或下载该模型的标准 GGUF。</translation>
    </message>
    <message numerus="yes">
        <source>CUDA_VISIBLE_DEVICES hides %n GPU(s). Its numbers are taken as nvidia-smi&apos;s, which CUDA follows under CUDA_DEVICE_ORDER=PCI_BUS_ID.</source>
        <translation>
            <numerusform>CUDA_VISIBLE_DEVICES 隐藏了 %n 块 GPU。其编号按 nvidia-smi 的顺序理解；设置 CUDA_DEVICE_ORDER=PCI_BUS_ID 后 CUDA 也按此顺序。</numerusform>
        </translation>
    </message>
    <message>
        <source>other GPUs</source>
        <translation>GPU 不同</translation>
    </message>
    <message>
        <source>another backend</source>
        <translation>后端不同</translation>
    </message>
    <message>
        <source>another placement</source>
        <translation>分配方式不同</translation>
    </message>
    <message>
        <source>its plan cannot run</source>
        <translation>其方案无法运行</translation>
    </message>
    <message>
        <source>depth not given</source>
        <translation>未给出深度</translation>
    </message>
    <message>
        <source>far outside the likely range</source>
        <translation>远在可能范围之外</translation>
    </message>
    <message>
        <source>A report calibrates only the GPUs and the backend that it names. Plan with those, and add it again.</source>
        <translation>报告只能校准它所列出的 GPU 和后端。请改用它们规划，再重新添加。</translation>
    </message>
    <message>
        <source>No plan places a model as those options do. Measure with the llama-bench line that RigFit prints.</source>
        <translation>RigFit 的方案不会像这些选项那样分配各层。请用 RigFit 给出的 llama-bench 命令测量。</translation>
    </message>
    <message>
        <source>A speed far outside the likely range usually comes from another device, or from layers in RAM.</source>
        <translation>远在可能范围之外的速度，通常是因为用了其他设备，或有层被放入了内存。</translation>
    </message>
    <message>
        <source>%1 (calibrated)</source>
        <translation>%1（已校准）</translation>
    </message>
    <message>
        <source>not used: %1</source>
        <translation>未采用：%1</translation>
    </message>
    <message>
        <source>depth assumed</source>
        <translation>深度为假定值</translation>
    </message>
    <message>
        <source>In use on the other GPUs</source>
        <translation>其他 GPU 已占用</translation>
    </message>
    <message>
        <source>%1 takes one value for each GPU. Values given: %2; GPUs: %3.</source>
        <translation>%1 每块 GPU 只接受一个值。给出的值：%2 个；GPU：%3 块。</translation>
    </message>
    <message>
        <source>The checkpoint is quantized with %1, which RigFit cannot size from its config. Open its folder, or choose a quant to plan another download of the model.</source>
        <translation>该权重文件使用 %1 量化，RigFit 无法仅凭配置算出其大小。请打开它的文件夹，或选择一种量化来规划该模型的其他版本。</translation>
    </message>
    <message>
        <source>The checkpoint is quantized with %1, which RigFit does not know. These figures are for another download of the model.</source>
        <translation>该权重文件使用 RigFit 不认识的 %1 量化。这些数字对应的是该模型的其他版本。</translation>
    </message>
    <message>
        <source>In use, other GPUs (%1)</source>
        <translation>其他 GPU 已占用（%1）</translation>
    </message>
    <message>
        <source>The least speed for each user. Nothing slower is recommended (10 by default).</source>
        <translation>每个用户的最低速度。低于此速度的方案不会被推荐（默认 10）。</translation>
    </message>
    <message>
        <source>buy %1 more</source>
        <translation>需再买 %1 张</translation>
    </message>
    <message>
        <source>only about %1 tok/s</source>
        <translation>仅约 %1 tok/s</translation>
    </message>
    <message>
        <source>Recommended: %1, with its layers placed automatically.</source>
        <translation>推荐：%1，自动分配各层。</translation>
    </message>
    <message>
        <source>Recommended: %1 with %2, which costs speed but no quality.</source>
        <translation>推荐：%1，%2；这会降低速度，但不影响质量。</translation>
    </message>
    <message>
        <source>Recommended: %1, as nothing of 4 bits runs well here. It costs much quality; consider a smaller model.</source>
        <translation>推荐：%1，因为 4 位量化在这里都跑不好。质量损失较大，可考虑更小的模型。</translation>
    </message>
    <message>
        <source>The next step up does not fit with the headroom free.</source>
        <translation>再高一档就留不出余量。</translation>
    </message>
    <message>
        <source>The next step up fits, but is too slow.</source>
        <translation>再高一档装得下，但太慢。</translation>
    </message>
    <message>
        <source>The next step up fits, but what it adds is read slowly from RAM.</source>
        <translation>再高一档装得下，但多出的部分要从内存慢速读取。</translation>
    </message>
    <message>
        <source>The GPUs must be in this order in nvidia-smi: %1. If they are not, reorder them with CUDA_VISIBLE_DEVICES.</source>
        <translation>GPU 在 nvidia-smi 中必须是这个顺序：%1。如果不是，请用 CUDA_VISIBLE_DEVICES 调整。</translation>
    </message>
    <message>
        <source>The engine must list the GPUs in this order: %1. If it does not, reorder them in the plan.</source>
        <translation>引擎列出的 GPU 必须是这个顺序：%1。如果不是，请在方案中调整顺序。</translation>
    </message>
    <message>
        <source>Expect %1 for each user.</source>
        <translation>预计每个用户%1。</translation>
    </message>
    <message>
        <source>Above %1 tokens this model needs YaRN, which can lower the quality of short answers too.</source>
        <translation>超过 %1 token 时该模型需要 YaRN，这也可能降低短回答的质量。</translation>
    </message>
    <message>
        <source>Fits with RAM</source>
        <translation>借助内存可运行</translation>
    </message>
    <message>
        <source>Beyond trained context</source>
        <translation>超出训练长度</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>需排队</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>%1 cannot take “%2”: the point could mark decimals or thousands. Write it without the point.</source>
        <translation>%1 不能是“%2”：其中的点可能是小数点，也可能是千位分隔符。请去掉这个点。</translation>
    </message>
    <message>
        <source>%1 needs a GPU. To run from RAM alone, choose llama.cpp.</source>
        <translation>%1 需要 GPU。只用内存运行请选择 llama.cpp。</translation>
    </message>
    <message>
        <source>%1 does not run on %2. Choose another engine or device.</source>
        <translation>%1 无法在 %2 上运行。请选择其他引擎或设备。</translation>
    </message>
    <message>
        <source>%1 cannot use GPUs of different vendors together. llama.cpp can, with Vulkan.</source>
        <translation>%1 不能混用不同厂商的 GPU。llama.cpp 可通过 Vulkan 混用。</translation>
    </message>
    <message>
        <source>%1 is a whole machine, and one launch command cannot join it to other devices. Plan it alone.</source>
        <translation>%1 是一台整机，一条启动命令无法把它与其他设备连起来。请单独规划。</translation>
    </message>
    <message>
        <source>%2 has no %1 backend.</source>
        <translation>%2 没有 %1 后端。</translation>
    </message>
    <message>
        <source>This engine cannot run %1 on %2. It runs these there: %3.</source>
        <translation>此引擎无法在 %2 上运行 %1。可运行的格式：%3。</translation>
    </message>
    <message>
        <source>%1 refuses this model in float16, where its numbers overflow. Choose BF16 on a GPU that has it, or F32.</source>
        <translation>该模型在 float16 下会数值溢出，%1 拒绝运行。请在支持 BF16 的 GPU 上选择 BF16，或选择 F32。</translation>
    </message>
    <message>
        <source>This model&apos;s head size is not a multiple of 32, so llama.cpp refuses a quantized cache. Use f16.</source>
        <translation>该模型的头维度不是 32 的倍数，llama.cpp 拒绝量化缓存。请使用 f16。</translation>
    </message>
    <message>
        <source>llama.cpp runs at most %1 sequences at once. Lower the batch, or choose vLLM.</source>
        <translation>llama.cpp 最多同时运行 %1 个序列。请降低并发数，或选择 vLLM。</translation>
    </message>
    <message>
        <source>vLLM needs a draft model with the same vocabulary: the model has %1 tokens, and the draft %2.</source>
        <translation>vLLM 要求草稿模型的词表相同：模型有 %1 个 token，草稿模型有 %2 个。</translation>
    </message>
    <message>
        <source>The context is beyond the %1 tokens that the model was trained for. The launch command stretches it with YaRN, which can lower the quality of every answer, short ones too.</source>
        <translation>上下文超出了模型训练时的 %1 token。启动命令会用 YaRN 扩展，这可能降低所有回答的质量，包括短回答。</translation>
    </message>
    <message>
        <source>GPUs of different vendors need llama.cpp&apos;s Vulkan build.</source>
        <translation>混用不同厂商的 GPU 需要 llama.cpp 的 Vulkan 版本。</translation>
    </message>
    <message>
        <source>Current releases of %1 leave out %2. It needs an older release, or one built from source.</source>
        <translation>%1 的当前版本不支持 %2，需要旧版本或自行从源码构建。</translation>
    </message>
    <message>
        <source>vLLM needs %1 installed for this.</source>
        <translation>vLLM 需要安装 %1 才能运行。</translation>
    </message>
    <message>
        <source>This GPU has no bfloat16, so vLLM loads the weights as float16, at the same size.</source>
        <translation>此 GPU 不支持 bfloat16，vLLM 会以 float16 加载权重，大小不变。</translation>
    </message>
    <message>
        <source>The weights are an estimate: NVFP4 checkpoints keep different modules wide, and some are far larger. Open yours for its real size.</source>
        <translation>权重为估算值：各 NVFP4 权重文件保留高精度的模块不同，有些要大得多。打开你的权重文件可得到实际大小。</translation>
    </message>
    <message>
        <source>Default llama.cpp builds have no GPU kernel for these cache types, so the speed is that of attention on the CPU. Use q8_0 or q4_0 for both K and V.</source>
        <translation>默认构建的 llama.cpp 没有这些缓存类型的 GPU 内核，因此速度按注意力在 CPU 上计算。请将 K 和 V 都设为 q8_0 或 q4_0。</translation>
    </message>
    <message>
        <source>vLLM keeps both K and V in fp8 or in the model&apos;s own type, so the plan uses %1.</source>
        <translation>vLLM 的 K 和 V 只能同为 fp8 或模型自身的类型，因此方案使用 %1。</translation>
    </message>
    <message>
        <source>vLLM will not start: its pool holds the state of only %1 sequences, fewer than max-num-seqs.</source>
        <translation>vLLM 无法启动：KV 池只能容纳 %1 个序列的状态，少于 max-num-seqs。</translation>
    </message>
    <message>
        <source>The draft model has another vocabulary, so llama.cpp loads it and then never uses it.</source>
        <translation>草稿模型的词表不同，llama.cpp 会加载它但不会使用。</translation>
    </message>
    <message>
        <source>This checkpoint was made for an fp8 cache, which would halve the cache. The launch command keeps the type that you chose.</source>
        <translation>该权重文件是为 fp8 缓存制作的，使用 fp8 可使缓存减半。启动命令保持你选择的类型。</translation>
    </message>
    <message>
        <source>Largest context with any placement: %1.</source>
        <translation>任意分配方式下的最大上下文：%1。</translation>
    </message>
    <message>
        <source>Largest context: %1 with more in RAM, or %2 as it is placed now.</source>
        <translation>最大上下文：更多内容放入内存时为 %1，按当前分配为 %2。</translation>
    </message>
    <message>
        <source>The pool does not hold the whole batch at any context.</source>
        <translation>任何上下文长度下，KV 池都容纳不下全部并发请求。</translation>
    </message>
    <message>
        <source>max(1.2 GB, 7% of the weights, the engine&apos;s own buffers) on each device</source>
        <translation>每个设备 max(1.2 GB, 权重的 7%, 引擎自身的缓冲区)</translation>
    </message>
    <message>
        <source>Checkpoints in RAM, to resume chats from</source>
        <translation>内存中用于续接对话的检查点</translation>
    </message>
    <message>
        <source>Queues above %1 tokens</source>
        <translation>超过 %1 token 需排队</translation>
    </message>
    <message>
        <source>Recommended: %1, with %2 at its default.</source>
        <translation>推荐：%1，并将 %2 恢复为默认值。</translation>
    </message>
    <message>
        <source>Put %1 back to its default</source>
        <translation>将 %1 恢复为默认值</translation>
    </message>
    <message>
        <source>%1 has no effect with this rig and these settings.</source>
        <translation>在这套硬件和这些设置下，%1 不起作用。</translation>
    </message>
    <message>
        <source>%1% headroom</source>
        <translation>余量 %1%</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Recommended: %1, in a pipeline over all the GPUs.</source>
        <translation>推荐：%1，以流水线方式使用全部 GPU。</translation>
    </message>
    <message>
        <source>Use every GPU, in a pipeline of %1 stages</source>
        <translation>使用全部 GPU，分 %1 级流水线</translation>
    </message>
    <message>
        <source>This model or file has no next-token blocks, so it cannot use MTP.</source>
        <translation>此模型或文件没有多 token 预测层，因此无法使用 MTP。</translation>
    </message>
    <message>
        <source>Choose either MTP or a draft model.</source>
        <translation>MTP 和草稿模型只能选择其一。</translation>
    </message>
    <message>
        <source>%1 has no MTP for the architecture %2.</source>
        <translation>%1 不支持 %2 架构的 MTP。</translation>
    </message>
    <message>
        <source>llama.cpp cannot split the architecture %1 by tensor. Split it by layer.</source>
        <translation>llama.cpp 无法按张量（tensor）切分 %1 架构。请按层切分。</translation>
    </message>
    <message>
        <source>A split by tensor needs flash attention.</source>
        <translation>按张量切分需要 Flash Attention。</translation>
    </message>
    <message>
        <source>Tensor parallelism × pipeline stages × replicas needs %1 GPUs, and the rig has %2.</source>
        <translation>张量并行 × 流水线级数 × 副本数需要 %1 块 GPU，而这套硬件只有 %2 块。</translation>
    </message>
    <message>
        <source>Download a file that has the MTP blocks: many leave them out. Their size is estimated, and counted as the draft&apos;s.</source>
        <translation>请下载带有 MTP 层的文件：许多文件不含这些层。其大小为估算值，计入草稿模型。</translation>
    </message>
    <message>
        <source>The plan uses %1 of the GPUs, and the others are idle. A pipeline can use any number.</source>
        <translation>此方案只使用 %1 块 GPU，其余闲置。流水线可以使用任意数量的 GPU。</translation>
    </message>
    <message>
        <source>Split mode</source>
        <translation>切分方式</translation>
    </message>
    <message>
        <source>By layer, the GPUs take turns. By tensor they work at once, which is faster for a dense model.</source>
        <translation>按层（layer）切分时 GPU 轮流工作；按张量（tensor）切分时同时工作，对稠密模型更快。</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>流水线级数</translation>
    </message>
    <message>
        <source>Groups of GPUs that each take some of the layers under vLLM. Any number works.</source>
        <translation>vLLM 下各自承担一部分层的 GPU 组数。任意数量均可。</translation>
    </message>
    <message>
        <source>Layers of each stage</source>
        <translation>每级的层数</translation>
    </message>
    <message>
        <source>By default they follow the memory of each stage.</source>
        <translation>默认按每级的显存分配。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Copies of the model under vLLM, which share the batch.</source>
        <translation>vLLM 下模型的副本，共同分担并发请求。</translation>
    </message>
    <message>
        <source>Multi-token prediction (MTP)</source>
        <translation>多 token 预测（MTP）</translation>
    </message>
    <message>
        <source>Speculate with the model&apos;s own next-token blocks.</source>
        <translation>使用模型自带的多 token 预测层进行投机解码。</translation>
    </message>
    <message>
        <source>Drafted tokens</source>
        <translation>草稿 token 数</translation>
    </message>
    <message>
        <source>Tokens that MTP or a draft model writes ahead in each step.</source>
        <translation>MTP 或草稿模型每步预先写出的 token 数。</translation>
    </message>
    <message>
        <source>A tensor-parallel size of %1 does not divide this model&apos;s %2 heads and %3 KV heads. A pipeline takes any number of GPUs.</source>
        <translation>张量并行数 %1 不能整除此模型的 %2 个注意力头和 %3 个 KV 头。流水线可以使用任意数量的 GPU。</translation>
    </message>
    <message>
        <source>The program to run: %1. By default, the engine&apos;s own server.</source>
        <translation>要运行的程序：%1。默认为引擎自带的服务端。</translation>
    </message>
    <message>
        <source>Whose allocation to model. LM Studio runs GGUF files with llama.cpp, and MLX models with MLX.</source>
        <translation>按哪个引擎的分配方式计算。LM Studio 用 llama.cpp 运行 GGUF 文件，用 MLX 运行 MLX 模型。</translation>
    </message>
    <message>
        <source>prompts may be read more slowly</source>
        <translation>提示词的处理可能变慢</translation>
    </message>
    <message>
        <source>Recommended: %1, reading prompts %2 tokens at a time, which costs no quality.</source>
        <translation>推荐：%1，每次处理 %2 个提示词 token，不损失质量。</translation>
    </message>
    <message>
        <source>Read prompts %1 tokens at a time</source>
        <translation>每次处理 %1 个提示词 token</translation>
    </message>
    <message>
        <source>MLX runs only on a Mac with Apple silicon. Choose one, or another engine.</source>
        <translation>MLX 只能在搭载 Apple 芯片的 Mac 上运行。请选择这类 Mac，或换用其他引擎。</translation>
    </message>
    <message>
        <source>MLX cannot quantize the cache of this model&apos;s kind of attention. Use f16.</source>
        <translation>MLX 无法量化此模型这种注意力的缓存。请使用 f16。</translation>
    </message>
    <message>
        <source>With a draft model or a quantized cache, MLX runs one request at a time. Set the batch to 1, or do without them.</source>
        <translation>使用草稿模型或量化缓存时，MLX 一次只处理一个请求。请把并发数设为 1，或不使用它们。</translation>
    </message>
    <message>
        <source>MLX cannot take back the state of recurrent layers, so it cannot use a draft model here. Remove the draft.</source>
        <translation>MLX 无法回退循环层的状态，因此这里不能使用草稿模型。请移除草稿模型。</translation>
    </message>
    <message>
        <source>mlx-lm 0.32 does not have the architecture %1. Check that your release does.</source>
        <translation>mlx-lm 0.32 不支持 %1 架构。请确认你的版本是否支持。</translation>
    </message>
    <message>
        <source>MLX caches the whole context for this model, in spite of its sliding window of %1 tokens.</source>
        <translation>尽管此模型有 %1 个 token 的滑动窗口，MLX 仍会缓存全部上下文。</translation>
    </message>
    <message>
        <source>MLX keeps K and V in one type, so the plan uses %1 for both.</source>
        <translation>MLX 的 K 和 V 使用同一类型，因此方案中两者都按 %1 计算。</translation>
    </message>
    <message>
        <source>mlx_lm.server 0.32 cannot quantize its cache. Run this plan with LM Studio or mlx_lm.generate --kv-bits, or use f16.</source>
        <translation>mlx_lm.server 0.32 不能量化缓存。请用 LM Studio 或 mlx_lm.generate --kv-bits 运行此方案，或改用 f16。</translation>
    </message>
    <message>
        <source>The plan counts the attention scores that MLX 0.32.0 stores. On this chip a later release may store none, and need less.</source>
        <translation>方案计入了 MLX 0.32.0 保存的注意力分数。在这款芯片上，更新的版本可能不再保存，占用会更少。</translation>
    </message>
    <message>
        <source>The draft model has another vocabulary, so under MLX it will only slow the model down, or fail.</source>
        <translation>草稿模型的词表不同，在 MLX 下只会拖慢速度或直接出错。</translation>
    </message>
    <message>
        <source>The context is beyond the %1 tokens that the model was trained for, and this engine has no option to stretch it. Expect poor answers past that point.</source>
        <translation>上下文超出了模型训练时的 %1 个 token，而此引擎没有扩展上下文的选项。超出后回答质量会很差。</translation>
    </message>
    <message>
        <source>%1 has no context limit. Have your client keep each request within %2 tokens, or it will need more memory than planned.</source>
        <translation>%1 没有上下文上限。请让客户端把每个请求控制在 %2 个 token 以内，否则占用会超出方案。</translation>
    </message>
    <message>
        <source>RigFit knows no setting of %1 for %2, so it may not match this plan.</source>
        <translation>RigFit 不知道 %1 中有对应 %2 的设置，因此可能与此方案不一致。</translation>
    </message>
    <message>
        <source>Load %1 in %2, and enter these values in its load settings, with the advanced ones shown.</source>
        <translation>加载 %1 的 %2 版本，并在加载设置中（显示高级设置）填入这些值。</translation>
    </message>
    <message>
        <source>%1 also loads the model&apos;s vision tower if the download has one, and this plan does not count it.</source>
        <translation>如果下载的模型带有视觉编码器，%1 也会加载它，而此方案未计入。</translation>
    </message>
    <message>
        <source>At %1 context the attention scores need %2 in one buffer, and this Mac allows %3.</source>
        <translation>%1 上下文时注意力分数需要一块 %2 的缓冲区，而这台 Mac 只允许 %3。</translation>
    </message>
    <message>
        <source>Activations of a step of %1 tokens: %2</source>
        <translation>每步 %1 个 token 的激活值：%2</translation>
    </message>
    <message>
        <source>The step&apos;s own tokens in window layers: %1</source>
        <translation>滑动窗口层中本步的 token：%1</translation>
    </message>
    <message>
        <source>Attention is fused, and stores no scores</source>
        <translation>注意力已融合，不保存分数</translation>
    </message>
    <message>
        <source>Attention scores (arrays × bytes × heads × step × tokens): %1</source>
        <translation>注意力分数（数组数 × 字节 × 头数 × 步长 × token 数）：%1</translation>
    </message>
    <message>
        <source>The largest single buffer allowed: %1</source>
        <translation>允许的最大单块缓冲区：%1</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>the scratch memory of the last step of one prompt as long as the context</source>
        <translation>处理一条与上下文等长的提示词时，最后一步所需的临时内存</translation>
    </message>
    <message>
        <source>%1: “%2” is not in the catalogue. It may be a fine-tune or another revision of %3. Choose that model, or give this one&apos;s config.json or GGUF file.</source>
        <translation>%1：“%2”不在目录中。它可能是 %3 的微调版或其他修订版。请选择该模型，或提供它自己的 config.json 或 GGUF 文件。</translation>
    </message>
    <message>
        <source>%1: “%2” is neither a file nor a repository that the catalogue knows. Give its config.json or GGUF file, or add it from Hugging Face in the window.</source>
        <translation>%1：“%2”既不是文件，也不是目录中已知的仓库。请提供它的 config.json 或 GGUF 文件，或在窗口中从 Hugging Face 添加。</translation>
    </message>
    <message>
        <source>%1: “%2” does not say enough. Choose from: %3.</source>
        <translation>%1：“%2”不够明确。请从以下选择：%3。</translation>
    </message>
    <message>
        <source>RigFit does not model %1 on %2. Choose the generic engine, or another device.</source>
        <translation>RigFit 没有为 %2 上的 %1 建模。请选择通用引擎或其他设备。</translation>
    </message>
    <message>
        <source>None of the engines that RigFit models is known to run on %1, so this is the generic estimate.</source>
        <translation>RigFit 所建模的引擎均未确认可在 %1 上运行，因此这里给出通用估算。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Listed on</source>
        <translation>收录日期</translation>
    </message>
    <message>
        <source>%1 is in no list that RigFit has, so its size is worked out from %2. Open the file, or read it from the Hub, for the real size.</source>
        <translation>RigFit 的列表中没有 %1，因此其大小由 %2 推算。打开该文件或从 Hub 读取可得到实际大小。</translation>
    </message>
    <message>
        <source>Ollama&apos;s own %1 takes %2, which is more than this mix. Choose it as the quant to plan for it.</source>
        <translation>Ollama 自己的 %1 占 %2，比此混合量化更大。在“量化”中选择它，即可按它规划。</translation>
    </message>
    <message>
        <source>Ollama has one cache type for K and V, so the plan uses %1.</source>
        <translation>Ollama 的 K 和 V 使用同一种缓存类型，因此方案使用 %1。</translation>
    </message>
    <message>
        <source>Ollama runs one request at a time for this family of models, and the others queue. llama-server runs them together.</source>
        <translation>Ollama 对此系列模型一次只处理一个请求，其余请求排队。llama-server 可以同时处理。</translation>
    </message>
    <message>
        <source>A bare “ollama run” would get a context of %1 tokens on this rig, which has %2 of GPU memory.</source>
        <translation>这套硬件有 %2 显存，直接运行“ollama run”得到的上下文为 %1 个 token。</translation>
    </message>
    <message>
        <source>Ollama goes by its own rough estimate, file + 4 × layers × KV heads × (hidden size / heads) × tokens = %1, against %2 free.</source>
        <translation>Ollama 依据自己的粗略估计：文件 + 4 × 层数 × KV 头数 ×（隐藏维度 / 头数）× token 数 = %1，对比空闲的 %2。</translation>
    </message>
    <message>
        <source>The micro-batch is %1. Where its estimate leaves room, Ollama raises it from 512 to 1,024 above 4K tokens, and to 2,048 above 32K.</source>
        <translation>微批大小为 %1。估计值留有余量时，Ollama 在超过 4K token 时将其从 512 提高到 1,024，超过 32K 时提高到 2,048。</translation>
    </message>
    <message>
        <source>It uses %1 of the %2 GPUs: one if its estimate is within 80% of that GPU&apos;s free memory, and else all of one backend.</source>
        <translation>它使用 %2 块 GPU 中的 %1 块：估计值不超过某块 GPU 空闲显存的 80% 时只用一块，否则使用同一后端的全部 GPU。</translation>
    </message>
    <message>
        <source>It leaves at least 1 GiB of each GPU free, and moves the rest to RAM.</source>
        <translation>它在每块 GPU 上至少保留 1 GiB 空闲，其余放入内存。</translation>
    </message>
    <message>
        <source>It loads the vision projector whether or not you send images.</source>
        <translation>无论是否发送图片，它都会加载视觉投影器。</translation>
    </message>
    <message>
        <source>Spread over all GPUs</source>
        <translation>分布到所有 GPU</translation>
    </message>
    <message>
        <source>Make Ollama use every GPU, even for a model that fits on one.</source>
        <translation>即使模型能装进一块 GPU，也让 Ollama 使用所有 GPU。</translation>
    </message>
    <message>
        <source>The sizes are those in the model&apos;s own file.</source>
        <translation>大小取自模型自身的文件。</translation>
    </message>
    <message>
        <source>the plain mix × the median ratio of listed files of this name, outside the routed experts first</source>
        <translation>标准混合量化 × 同名已列出文件的中位比值，优先分给路由专家以外的部分</translation>
    </message>
    <message>
        <source>the published size, spread over the tensors of the plain mix, outside the routed experts first</source>
        <translation>发布的大小，分摊到标准混合量化的各张量上，优先分给路由专家以外的部分</translation>
    </message>
    <message>
        <source>%1 is listed at %2.</source>
        <translation>%1 列出的大小为 %2。</translation>
    </message>
    <message>
        <source>That includes the vision tower, which is counted with the overhead.</source>
        <translation>其中包含视觉编码器，它计入运行时开销。</translation>
    </message>
    <message>
        <source>The list is of %1, and a publisher can replace a file under the same name.</source>
        <translation>列表日期为 %1，发布者可能以同名文件替换。</translation>
    </message>
    <message>
        <source>What %1 chooses</source>
        <translation>%1 的自动选择</translation>
    </message>
    <message>
        <source>its defaults, for this model on this rig</source>
        <translation>它在这套硬件上对此模型的默认值</translation>
    </message>
    <message>
        <source>as published</source>
        <translation>按发布数据</translation>
    </message>
    <message>
        <source>Computed mixes</source>
        <translation>推算的混合量化</translation>
    </message>
    <message>
        <source>Paste a start-up log of llama.cpp, Ollama or vLLM to compare memory, or the output of llama-bench to calibrate this rig. Under llama.cpp, its command is in the list above.</source>
        <translation>粘贴 llama.cpp、Ollama 或 vLLM 的启动日志可比较显存，粘贴 llama-bench 的输出可校准这套硬件。使用 llama.cpp 时，它的命令在上方列表中。</translation>
    </message>
    <message>
        <source>Press Enter to look it up</source>
        <translation>按 Enter 查找</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>A llama-server, vllm serve, ollama run or mlx_lm.server line, which is read and never run. Other options overrule it.</source>
        <translation>llama-server、vllm serve、ollama run 或 mlx_lm.server 命令，只读取，不运行。其他选项优先。</translation>
    </message>
    <message>
        <source>The command&apos;s model “%1” is neither on this machine nor in the catalogue. Give --model as well or, in the window, choose the model and paste the command without it.</source>
        <translation>命令中的模型“%1”既不在本机上，也不在目录中。请同时指定 --model；或在窗口中先选择模型，再粘贴去掉模型的命令。</translation>
    </message>
    <message>
        <source>This is too long for a command: the limit is %1 bytes.</source>
        <translation>内容太长，不像是命令：上限为 %1 字节。</translation>
    </message>
    <message>
        <source>The command has a quote that is never closed. Copy all of its lines.</source>
        <translation>命令中有未闭合的引号。请复制完整的命令。</translation>
    </message>
    <message>
        <source>This text has no llama-server, vllm serve, ollama run or mlx_lm.server command.</source>
        <translation>这段文本中没有 llama-server、vllm serve、ollama run 或 mlx_lm.server 命令。</translation>
    </message>
    <message>
        <source>Not understood, so the plan leaves out its effect on memory: %1</source>
        <translation>未能理解，因此方案未计入其对内存的影响：%1</translation>
    </message>
    <message>
        <source>“%1” is not on this machine. Going by its name, it is planned as the catalogue&apos;s %2.</source>
        <translation>本机上没有“%1”。根据名称，按目录中的 %2 进行规划。</translation>
    </message>
    <message>
        <source>The command names no model, so the plan keeps %1.</source>
        <translation>命令未指定模型，因此方案沿用 %1。</translation>
    </message>
    <message>
        <source>The draft model “%1” is unknown, so the plan leaves out its memory.</source>
        <translation>无法识别草稿模型“%1”，因此方案未计入其内存。</translation>
    </message>
    <message>
        <source>With this command, the engine would choose a context of about %1 tokens.</source>
        <translation>使用此命令时，引擎会选择约 %1 个 token 的上下文长度。</translation>
    </message>
    <message>
        <source>Without -np, llama-server has %1 slots that share %2 tokens. The plan divides them evenly, though one conversation may use them all.</source>
        <translation>未指定 -np 时，llama-server 的 %1 个槽位共用 %2 个 token。方案将其均分，但单个对话也可以全部占用。</translation>
    </message>
    <message>
        <source>-ot is planned as --n-cpu-moe %1, which keeps about as many experts in RAM. With several GPUs, their shares may differ.</source>
        <translation>-ot 按 --n-cpu-moe %1 规划，放入内存的专家数量大致相同。使用多块 GPU 时，各卡的占用可能不同。</translation>
    </message>
    <message>
        <source>The command uses %1 of the %2 GPUs, so the plan leaves out the rest.</source>
        <translation>命令只使用 %2 块 GPU 中的 %1 块，因此方案不含其余 GPU。</translation>
    </message>
    <message>
        <source>Paste a command</source>
        <translation>粘贴命令</translation>
    </message>
    <message>
        <source>The tightest stage&apos;s KV pool of %1 holds %2 sequences of %3 context, for a batch of %4.</source>
        <translation>最紧张的一级有 %1 的 KV 池，可容纳 %2 个 %3 上下文的序列，并发数为 %4。</translation>
    </message>
    <message>
        <source>Prompt (tokens)</source>
        <translation>提示词（token）</translation>
    </message>
    <message>
        <source>New tokens that a request reads (2048 by default). What lies before them is cached.</source>
        <translation>每个请求新读入的 token 数（默认 2048）。在此之前的内容已在缓存中。</translation>
    </message>
    <message>
        <source>Answer (tokens)</source>
        <translation>回答（token）</translation>
    </message>
    <message>
        <source>Tokens that a request writes (512 by default). It ends at the context length.</source>
        <translation>每个请求生成的 token 数（默认 512）。请求结束时恰好达到上下文长度。</translation>
    </message>
    <message>
        <source>Requests arrive</source>
        <translation>请求到达方式</translation>
    </message>
    <message>
        <source>People&apos;s requests are staggered. Those of a batch job or a load test start together.</source>
        <translation>真实用户的请求是错开的；批处理任务或压力测试的请求同时开始。</translation>
    </message>
    <message>
        <source>What the model writes. Speculation gains most on code and least on prose.</source>
        <translation>模型生成的内容。投机解码对代码的加速最大，对普通文字最小。</translation>
    </message>
    <message>
        <source>Longest wait (s)</source>
        <translation>最长等待（秒）</translation>
    </message>
    <message>
        <source>The longest wait for the first token that users accept (10 by default).</source>
        <translation>用户可接受的最长首 token 延迟（默认 10）。</translation>
    </message>
    <message>
        <source>Running at once</source>
        <translation>同时运行数</translation>
    </message>
    <message>
        <source>Each user</source>
        <translation>每用户</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>首 token 延迟</translation>
    </message>
    <message>
        <source>Whole request</source>
        <translation>整个请求</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>With more, each is too slow.</source>
        <translation>用户再多则速度不达标。</translation>
    </message>
    <message>
        <source>With more, the wait is too long.</source>
        <translation>用户再多则等待过久。</translation>
    </message>
    <message>
        <source>More would take the headroom.</source>
        <translation>用户再多则余量不足。</translation>
    </message>
    <message>
        <source>More do not fit in memory.</source>
        <translation>用户再多则装不下。</translation>
    </message>
    <message>
        <source>The engine takes no more.</source>
        <translation>引擎不支持更多用户。</translation>
    </message>
    <message>
        <source>RigFit plans for no more.</source>
        <translation>这是 RigFit 的规划上限。</translation>
    </message>
    <message>
        <source>One user gets at least %1 tok/s and a first token within %2 s.</source>
        <translation>1 个用户可获得至少 %1 tok/s，首 token 延迟不超过 %2 秒。</translation>
    </message>
    <message>
        <source>Up to %1 users each get at least %2 tok/s and a first token within %3 s.</source>
        <translation>最多 %1 个用户可各获得至少 %2 tok/s，首 token 延迟不超过 %3 秒。</translation>
    </message>
    <message>
        <source>Not even one user gets %1 tok/s.</source>
        <translation>即使只有 1 个用户也达不到 %1 tok/s。</translation>
    </message>
    <message>
        <source>Not even one user gets a first token within %1 s.</source>
        <translation>即使只有 1 个用户，首 token 延迟也超过 %1 秒。</translation>
    </message>
    <message>
        <source>Not even one user fits in memory.</source>
        <translation>即使只有 1 个用户也装不下。</translation>
    </message>
    <message>
        <source>The engine cannot run this, even for one user.</source>
        <translation>即使只有 1 个用户，引擎也无法运行此方案。</translation>
    </message>
    <message>
        <source>The queue starts at %1.</source>
        <translation>从 %1起开始排队。</translation>
    </message>
    <message>
        <source>Estimates, for users who all start together and never pause: %1 tokens in, %2 out.</source>
        <translation>估算值，假设用户同时开始且不间断地发送请求：输入 %1 个 token，输出 %2 个。</translation>
    </message>
    <message>
        <source>Estimates, for users who never pause between requests: %1 tokens in, %2 out.</source>
        <translation>估算值，假设用户不间断地发送请求：输入 %1 个 token，输出 %2 个。</translation>
    </message>
    <message>
        <source>Speeds include speculation.</source>
        <translation>速度已计入投机解码。</translation>
    </message>
    <message>
        <source>Speeds include speculation where it is on.</source>
        <translation>启用投机解码的方案已计入其加速。</translation>
    </message>
    <message>
        <source>met</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>速度过慢</translation>
    </message>
    <message>
        <source>wait too long</source>
        <translation>等待过久</translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln 个用户</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 replicas</source>
        <translation>%1 个副本</translation>
    </message>
    <message>
        <source>pipeline of %1 stages</source>
        <translation>%1 级流水线</translation>
    </message>
    <message>
        <source>Speed against users</source>
        <translation>速度随用户数的变化</translation>
    </message>
    <message>
        <source>Users at once</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Out of memory above %1</source>
        <translation>超过 %1 则装不下</translation>
    </message>
    <message>
        <source>Cannot run above %1</source>
        <translation>超过 %1 则无法运行</translation>
    </message>
    <message>
        <source>Queues from %1</source>
        <translation>%1 起需排队</translation>
    </message>
    <message>
        <source>Tight above %1</source>
        <translation>超过 %1 则余量不足</translation>
    </message>
    <message>
        <source>Most users: %1</source>
        <translation>最多用户数：%1</translation>
    </message>
    <message>
        <source>Speed (tok/s)</source>
        <translation>速度（tok/s）</translation>
    </message>
    <message>
        <source>First token (s)</source>
        <translation>首 token 延迟（秒）</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>每用户 %1</translation>
    </message>
    <message>
        <source>%1 in total</source>
        <translation>合计 %1</translation>
    </message>
    <message>
        <source>The KV pool of %1 holds the fewest sequences, so it limits the pipeline.</source>
        <translation>%1 的 KV 池容纳的序列最少，因此它限制了整条流水线。</translation>
    </message>
    <message>
        <source>Speed for each user, with stalls for others&apos; prompts (tok/s)</source>
        <translation>每用户速度，含等待他人提示词的停顿（tok/s）</translation>
    </message>
    <message>
        <source>Decoding only</source>
        <translation>仅解码</translation>
    </message>
    <message>
        <source>With %1 running at once</source>
        <translation>同时运行 %1 个时</translation>
    </message>
    <message>
        <source>Show speed against</source>
        <translation>速度图的横轴</translation>
    </message>
    <message>
        <source>Target speed (tok/s)</source>
        <translation>目标速度（tok/s）</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>可能范围</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>token</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>All users</source>
        <translation>全部用户</translation>
    </message>
    <message>
        <source>First token, low</source>
        <translation>首 token 低值</translation>
    </message>
    <message>
        <source>First token, high</source>
        <translation>首 token 高值</translation>
    </message>
    <message>
        <source>Prompt calibrated</source>
        <translation>提示词已校准</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>编程智能体</translation>
    </message>
    <message>
        <source>Long documents</source>
        <translation>长文档</translation>
    </message>
    <message>
        <source>prompt %1, answer %2</source>
        <translation>提示词 %1，回答 %2</translation>
    </message>
    <message>
        <source>Of %1 requests, %2 running and %3 waiting.</source>
        <translation>%1 个请求中，%2 个运行，%3 个排队。</translation>
    </message>
    <message>
        <source>That includes the draft model&apos;s gain, likely ×%1.</source>
        <translation>已含草稿模型的加速，可能范围 ×%1。</translation>
    </message>
    <message>
        <source>The draft model gains nothing here (likely ×%1).</source>
        <translation>草稿模型在此没有加速（可能范围 ×%1）。</translation>
    </message>
    <message>
        <source>MTP gains nothing here (×%1).</source>
        <translation>MTP 在此没有加速（×%1）。</translation>
    </message>
    <message>
        <source>That includes MTP&apos;s gain of ×%1 on %2 answers.</source>
        <translation>已含 MTP 对%2类回答的 ×%1 加速。</translation>
    </message>
    <message>
        <source>Prompts calibrated ×%1.</source>
        <translation>提示词速度已校准 ×%1。</translation>
    </message>
    <message>
        <source>Answers are mostly limited by %1, and prompts by %2.</source>
        <translation>回答主要受限于%1，提示词主要受限于%2。</translation>
    </message>
    <message>
        <source>staggered</source>
        <translation>陆续到达</translation>
    </message>
    <message>
        <source>together</source>
        <translation>同时到达</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>prose</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>按张量</translation>
    </message>
    <message>
        <source>%1 (likely %2)</source>
        <translation>%1（可能范围 %2）</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>投机解码</translation>
    </message>
    <message>
        <source>tokens from one step / (checking them + drafted tokens × drafting one), with times in plain steps</source>
        <translation>每步得到的 token 数 /（验证耗时 + 草稿 token 数 × 起草一个的耗时），耗时以普通解码的一步为单位</translation>
    </message>
    <message>
        <source>Each of %1 drafted tokens is right with a chance of %2, so a step gives %3 tokens.</source>
        <translation>%1 个草稿 token 各有 %2 的概率正确，因此每步得到 %3 个 token。</translation>
    </message>
    <message>
        <source>The speeds here include this gain.</source>
        <translation>这里的速度已包含此加速。</translation>
    </message>
    <message>
        <source>Prompt speed</source>
        <translation>提示词处理速度</translation>
    </message>
    <message>
        <source>the prompt&apos;s tokens / the sum of these times, with nothing else running</source>
        <translation>提示词 token 数 / 以下各项耗时之和（没有其他请求时）</translation>
    </message>
    <message>
        <source>%1 new tokens, after %2 that are cached</source>
        <translation>%1 个新 token，之前已缓存 %2 个</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 token 延迟</translation>
    </message>
    <message>
        <source>setting up + prompts waited for, its own included × the time of one + queueing</source>
        <translation>准备耗时 + 需等待的提示词数（含自己的）× 单条耗时 + 排队时间</translation>
    </message>
    <message>
        <source>Speed for each user</source>
        <translation>每用户速度</translation>
    </message>
    <message>
        <source>1 / (a step in the middle of the answer + the stall for other users&apos; prompts)</source>
        <translation>1 /（回答中途一步的耗时 + 因处理他人提示词而停顿的时间）</translation>
    </message>
    <message>
        <source>users × the answer&apos;s tokens / the time of a whole request</source>
        <translation>用户数 × 回答的 token 数 / 整个请求的耗时</translation>
    </message>
    <message>
        <source>A whole request: %1</source>
        <translation>整个请求：%1</translation>
    </message>
    <message>
        <source>Overhead and speeds are estimates.</source>
        <translation>运行时开销和速度均为估算。</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>输入 %1，输出 %2</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>%1 mid-answer</source>
        <translation>回答中途 %1</translation>
    </message>
    <message>
        <source>Speculation is expected to gain nothing here: drafting and checking take about as long as they save.</source>
        <translation>预计投机解码在此没有收益：起草和验证的耗时与节省的时间相当。</translation>
    </message>
    <message>
        <source>The request is longer than the context, so it is planned with a prompt of %1 tokens and an answer of %2.</source>
        <translation>请求比上下文更长，因此按提示词 %1 个 token、回答 %2 个 token 估算。</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>Whether the GPUs that share a layer have a fast link, and not PCIe alone. By default, data-centre boards do.</source>
        <translation>共同计算同一层的 GPU 之间是否有高速互联，而不只是 PCIe。默认只有数据中心基板上的 GPU 才有。</translation>
    </message>
    <message>
        <source>One decoding speed that you measured with this plan, for each user.</source>
        <translation>你用此方案测得的一个解码速度（每用户）。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>too few tokens at once</source>
        <translation>单次处理的 token 太少</translation>
    </message>
    <message>
        <source>A speed with MTP or a draft model depends on how often the drafts were right. Measure without them: that calibrates the speed with them too.</source>
        <translation>使用 MTP 或草稿模型时，速度取决于草稿的命中率。请关闭后再测：所得校准同样适用于开启后的速度。</translation>
    </message>
    <message>
        <source>A prompt or a micro-batch of under 32 tokens is computed as decoding is, and says little about longer ones.</source>
        <translation>不足 32 个 token 的提示词或微批按解码的方式计算，不能反映更长的提示词。</translation>
    </message>
    <message>
        <source>prompt of %1</source>
        <translation>提示词 %1</translation>
    </message>
    <message>
        <source>decoding</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>There is no prompt test (pp) or decoding test (tg) of llama-bench here. Include the table&apos;s header line. A test of both (pp+tg) gives neither speed.</source>
        <translation>没有找到 llama-bench 的提示词测试（pp）或解码测试（tg）。请连同表头一起提供。混合测试（pp+tg）无法给出其中任何一种速度。</translation>
    </message>
    <message>
        <source>To make room, %1 more of the weights go to RAM, which leaves %2.</source>
        <translation>为腾出空间，需再将 %1 权重放入内存，调整后为：%2。</translation>
    </message>
    <message>
        <source>Use a micro-batch of %1, with %2</source>
        <translation>微批大小改为 %1，%2</translation>
    </message>
    <message>
        <source>Use a micro-batch of %1</source>
        <translation>微批大小改为 %1</translation>
    </message>
    <message>
        <source>first token %1 → %2</source>
        <translation>首 token %1 → %2</translation>
    </message>
    <message>
        <source>%1 more VRAM</source>
        <translation>多占 %1 显存</translation>
    </message>
    <message>
        <source>A micro-batch of %1 would shorten a request from %2 to %3, with the first token after %4 instead of %5.</source>
        <translation>微批大小改为 %1 后，整个请求从 %2缩短到 %3，首 token 延迟从 %5变为 %4。</translation>
    </message>
    <message>
        <source>Its compute buffer takes %1 more VRAM.</source>
        <translation>计算缓冲区会多占 %1 显存。</translation>
    </message>
    <message>
        <source>Answers come at %2 tok/s instead of %1.</source>
        <translation>回答速度从 %1 变为 %2 tok/s。</translation>
    </message>
    <message>
        <source>With speculation: × %1 = %2 tok/s</source>
        <translation>启用投机解码：× %1 = %2 tok/s</translation>
    </message>
    <message>
        <source>RigFit does not know the architecture %1, and its file does not describe it in the usual way. Type in its headline figures instead.</source>
        <translation>RigFit 无法识别 %1 架构，而该文件也没有按常见方式描述它。请改为手动输入主要参数。</translation>
    </message>
    <message>
        <source>The architecture %1 is unfamiliar, so this is inexact. Its layers are inferred from the keys that other models use.</source>
        <translation>无法识别 %1 架构，因此结果不精确。各层是根据其他模型常用的配置项推断的。</translation>
    </message>
    <message>
        <source>RigFit does not know what these do in this model, so its sizes are estimates: %1.</source>
        <translation>RigFit 不了解以下各项在此模型中的作用，因此大小只是估算：%1。</translation>
    </message>
    <message>
        <source>The checkpoint has %1 parameters, which is not what RigFit makes of its config, so the sizes are estimates.</source>
        <translation>权重文件有 %1 个参数，与 RigFit 根据配置算出的不一致，因此大小只是估算。</translation>
    </message>
    <message>
        <source>the PCIe bus between RAM and the GPU</source>
        <translation>内存与 GPU 之间的 PCIe 总线</translation>
    </message>
    <message>
        <source>drafted by %1</source>
        <translation>草稿模型 %1</translation>
    </message>
    <message>
        <source>First token in about %1 (likely %2); a prompt of %3 tokens is read at %4 tok/s.</source>
        <translation>首 token 延迟约 %1（可能范围 %2）；%3 token 提示词的处理速度为 %4 tok/s。</translation>
    </message>
    <message>
        <source>Answers and prompts are mostly limited by %1.</source>
        <translation>回答和提示词都主要受限于%1。</translation>
    </message>
    <message>
        <source>With nothing cached, a prompt that fills the %1 context takes about %2.</source>
        <translation>没有缓存时，占满 %1 上下文的提示词约需 %2。</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>发布时间</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>coding</source>
        <translation>编程</translation>
    </message>
    <message>
        <source>reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>vision</source>
        <translation>视觉</translation>
    </message>
    <message>
        <source>tools</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Repository created: %1</source>
        <translation>仓库创建于：%1</translation>
    </message>
    <message>
        <source>Released, by its repository&apos;s name: %1</source>
        <translation>发布时间（据仓库名称）：%1</translation>
    </message>
    <message>
        <source>Listed by a provider: %1</source>
        <translation>服务商上架于：%1</translation>
    </message>
    <message>
        <source>Released: %1</source>
        <translation>发布于：%1</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>许可证：%1</translation>
    </message>
    <message>
        <source>Abilities: %1</source>
        <translation>能力：%1</translation>
    </message>
    <message>
        <source>Not known: %1</source>
        <translation>未知：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot run %n other model(s) with these settings.</source>
        <translation>
            <numerusform>在这些设置下，%1 无法运行另外 %n 个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>Release date unknown</source>
        <translation>发布时间未知</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1（较早）</translation>
    </message>
    <message>
        <source>Pre-quantized</source>
        <translation>预量化</translation>
    </message>
    <message>
        <source>Name or ability</source>
        <translation>名称或能力</translation>
    </message>
    <message>
        <source>vLLM runs this model only with an fp8 cache, so the plan uses one.</source>
        <translation>vLLM 只能用 fp8 缓存运行此模型，因此方案使用 fp8。</translation>
    </message>
    <message>
        <source>Compressed %1 to 1</source>
        <translation>%1:1 压缩</translation>
    </message>
    <message>
        <source>Use</source>
        <comment>the button that takes a pick</comment>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>The currency of all prices. By default, the one chosen in the window.</source>
        <translation>所有价格的货币。默认为窗口中所选的货币。</translation>
    </message>
    <message>
        <source>What one US dollar is in that currency.</source>
        <translation>1 美元折合该货币多少。</translation>
    </message>
    <message>
        <source>Your own price for a part, such as rtx-3090=900. Repeat it for several.</source>
        <translation>你自己给某个部件的价格，如 rtx-3090=900。可重复使用。</translation>
    </message>
    <message>
        <source>Only models tuned for code, or with a published score as a coding agent.</source>
        <translation>只列出针对代码调优，或有编程智能体公开得分的模型。</translation>
    </message>
    <message>
        <source>Only models that read images.</source>
        <translation>只列出能识别图像的模型。</translation>
    </message>
    <message>
        <source>Only models that reason before they answer.</source>
        <translation>只列出先推理再回答的模型。</translation>
    </message>
    <message>
        <source>Only models that fit, at this context and speed.</source>
        <translation>只列出在此上下文和速度下可运行的模型。</translation>
    </message>
    <message>
        <source>Only models that keep no weights in RAM beside the GPUs.</source>
        <translation>只列出无需把权重放入内存的模型。</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>档位</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>short of memory</source>
        <translation>余量不足</translation>
    </message>
    <message>
        <source>too big</source>
        <translation>装不下</translation>
    </message>
    <message>
        <source>%1 context at most</source>
        <translation>上下文最多 %1</translation>
    </message>
    <message>
        <source>slow to start</source>
        <translation>首 token 太慢</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>最强</translation>
    </message>
    <message>
        <source>Fastest of the strong</source>
        <translation>强模型中最快</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>第 %1 档</translation>
    </message>
    <message>
        <source>starts in %1</source>
        <translation>首 token %1</translation>
    </message>
    <message>
        <source>under 4 bits, so weaker than its scores</source>
        <translation>低于 4 位，实际表现弱于其得分</translation>
    </message>
    <message>
        <source>look for a file of this quant</source>
        <translation>需自行查找此量化的文件</translation>
    </message>
    <message>
        <source>No model matches. Clear a filter, or choose another engine.</source>
        <translation>没有符合条件的模型。请清除筛选条件，或换一个引擎。</translation>
    </message>
    <message>
        <source>No pick: the usable models have too few published scores to be ranked with confidence.</source>
        <translation>暂无推荐：可用模型的公开得分太少，无法可靠排名。</translation>
    </message>
    <message>
        <source>None of these is usable, which takes %1 tok/s for each user at this context. Try less context, fewer users or a lower speed.</source>
        <translation>这些模型都不可用：可用是指在此上下文下每位用户达到 %1 tok/s。请减少上下文或用户数，或降低速度要求。</translation>
    </message>
    <message>
        <source>fair confidence</source>
        <translation>置信度中等</translation>
    </message>
    <message>
        <source>low confidence</source>
        <translation>置信度低</translation>
    </message>
    <message>
        <source>a maker&apos;s figure</source>
        <translation>厂商数据</translation>
    </message>
    <message>
        <source>Tiers are estimated from scores of the unquantized models by LMArena and Epoch AI (CC BY 4.0) and by their makers. 1 is the strongest.</source>
        <translation>档位根据 LMArena、Epoch AI（CC BY 4.0）及厂商公布的未量化模型得分估算，第 1 档最强。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>实力</translation>
    </message>
    <message>
        <source>Strength against speed</source>
        <translation>实力与速度</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>编程</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>视觉</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Only usable</source>
        <translation>仅可用</translation>
    </message>
    <message>
        <source>Select a row to see what its tier rests on.</source>
        <translation>选择一行，查看其档位的依据。</translation>
    </message>
    <message>
        <source>? Low confidence: one benchmark, or makers&apos; figures alone. Such a model, or a 2-bit file, is listed a tier lower.</source>
        <translation>? 置信度低：只有一项基准，或只有厂商数据。此类模型及 2 位量化的文件降一档排列。</translation>
    </message>
    <message>
        <source>Start from the given GPUs and RAM, and list what to add or change.</source>
        <translation>从给定的 GPU 和内存出发，列出可加装或更换的部件。</translation>
    </message>
    <message>
        <source>The most cards in a rig. By default 4, and 16 of a data-centre class.</source>
        <translation>一套硬件方案最多几张卡。默认 4 张，数据中心卡 16 张。</translation>
    </message>
    <message>
        <source>The most rated power of a rig&apos;s GPUs and CPU.</source>
        <translation>GPU 和 CPU 的额定功耗上限。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>提速</translation>
    </message>
    <message>
        <source>Sooner</source>
        <translation>首 token 提速</translation>
    </message>
    <message>
        <source>More context</source>
        <translation>上下文增加</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>升级方案</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>硬件方案</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>★ A pick. † An old or uncertain price, or a modified card. Power is the rated limit of the GPUs and the CPU.</source>
        <translation>★ 推荐。† 价格过时或不确定，或为魔改卡。功耗为 GPU 和 CPU 的额定上限。</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPU 服务器</translation>
    </message>
    <message>
        <source>%1 PC</source>
        <translation>%1 主机</translation>
    </message>
    <message>
        <source>old, likely too low</source>
        <translation>价格过时，可能偏低</translation>
    </message>
    <message>
        <source>uncertain offer</source>
        <translation>报价不确定</translation>
    </message>
    <message>
        <source>modified card</source>
        <translation>魔改卡</translation>
    </message>
    <message>
        <source>Already enough</source>
        <translation>已经够用</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>最便宜</translation>
    </message>
    <message>
        <source>Best value</source>
        <translation>性价比最高</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>RAM to %1</source>
        <translation>内存加到 %1</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>现状：%1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>加装 %1</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>换成 %1</translation>
    </message>
    <message>
        <source>speed ×%1, first token ×%2 sooner</source>
        <translation>速度 ×%1，首 token 提速 ×%2</translation>
    </message>
    <message>
        <source>context up to %1</source>
        <translation>上下文可达 %1</translation>
    </message>
    <message>
        <source>Raise the budget by %1, to %2</source>
        <translation>预算增加 %1，达到 %2</translation>
    </message>
    <message>
        <source>Accept %1 tok/s in place of %2</source>
        <translation>接受 %1 tok/s，而非 %2</translation>
    </message>
    <message>
        <source>Accept a first token after %1 s in place of %2</source>
        <translation>接受 %1 秒的首 token 延迟，而非 %2 秒</translation>
    </message>
    <message>
        <source>Allow %1 W in place of %2</source>
        <translation>功耗放宽到 %1 W，而非 %2 W</translation>
    </message>
    <message>
        <source>Allow %1 cards in place of %2</source>
        <translation>允许 %1 张卡，而非 %2 张</translation>
    </message>
    <message>
        <source>Serve %1 at once in place of %2</source>
        <translation>同时服务 %1 人，而非 %2 人</translation>
    </message>
    <message>
        <source>no price known</source>
        <translation>暂无价格</translation>
    </message>
    <message>
        <source>new</source>
        <translation>全新</translation>
    </message>
    <message>
        <source>used</source>
        <translation>二手</translation>
    </message>
    <message>
        <source>first token %1</source>
        <translation>首 token %1</translation>
    </message>
    <message>
        <source>bought used</source>
        <translation>二手购入</translation>
    </message>
    <message>
        <source>Nothing meets all of the targets. Any one of these changes would do:</source>
        <translation>没有硬件方案能满足全部目标。以下任一调整即可：</translation>
    </message>
    <message>
        <source>None of these devices holds the model under this engine. Try a smaller quant, less context or fewer filters.</source>
        <translation>在此引擎下，这些设备都装不下该模型。可尝试更小的量化、更短的上下文或减少筛选条件。</translation>
    </message>
    <message>
        <source>Nothing meets the targets, and easing only one of them is not enough. Ease several, or try a smaller model.</source>
        <translation>没有硬件方案能满足目标，只放宽其中一项也不够。请放宽多项，或换用更小的模型。</translation>
    </message>
    <message>
        <source>Street prices are in USD. Give the rate of %1 to use them beside your own.</source>
        <translation>市场价以美元计。填写 %1 的汇率后，即可与你自己的价格一起使用。</translation>
    </message>
    <message numerus="yes">
        <source>US street prices up to %1, %n day(s) ago.</source>
        <translation>
            <numerusform>美国市场价，截至 %1（%n 天前）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some are from GPU Poet (CC BY-SA 4.0) and Awesome Local Inference Recipes (CC BY 4.0).</source>
        <translation>部分来自 GPU Poet（CC BY-SA 4.0）和 Awesome Local Inference Recipes（CC BY 4.0）。</translation>
    </message>
    <message>
        <source>An upgrade of %1 meets the targets for %2</source>
        <translation>花 %1 升级即可让 %2 达到目标</translation>
    </message>
    <message>
        <source>Each user (tok/s)</source>
        <translation>每用户（tok/s）</translation>
    </message>
    <message>
        <source>Nearest, with one target eased</source>
        <translation>放宽一项目标后最接近的方案</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Fastest at its price</source>
        <translation>同价位最快</translation>
    </message>
    <message>
        <source>Speeds are estimates.</source>
        <translation>速度为估算值。</translation>
    </message>
    <message>
        <source>1 USD is</source>
        <translation>1 美元折合</translation>
    </message>
    <message>
        <source>Your PC with 64 GiB</source>
        <translation>主机价格（含 64 GiB）</translation>
    </message>
    <message>
        <source>Type what one costs you. Empty it to go back to the street price.</source>
        <translation>输入你的单价。清空则恢复市场价。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>What to buy</source>
        <translation>买什么</translation>
    </message>
    <message>
        <source>What to upgrade</source>
        <translation>升级什么</translation>
    </message>
    <message>
        <source>Buy or rent</source>
        <translation>买还是租</translation>
    </message>
    <message>
        <source>New only</source>
        <translation>仅全新</translation>
    </message>
    <message>
        <source>Any engine</source>
        <translation>不限引擎</translation>
    </message>
    <message>
        <source>Let a rig use another engine, in that engine&apos;s usual quant, where it serves better.</source>
        <translation>若其他引擎表现更好，允许硬件方案改用该引擎及其常用量化。</translation>
    </message>
    <message>
        <source>Max. cards</source>
        <translation>最多卡数</translation>
    </message>
    <message>
        <source>Fast enough</source>
        <translation>足够快</translation>
    </message>
    <message>
        <source>Buy, rent or use an API?</source>
        <translation>购买、租用还是用 API？</translation>
    </message>
    <message>
        <source>With</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>Of which fixed</source>
        <translation>固定费用</translation>
    </message>
    <message>
        <source>Most requests a day</source>
        <translation>每天最多请求数</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Nothing with a price serves %1 requests a day.</source>
        <translation>已知价格的方式都无法承担每天 %1 次请求。</translation>
    </message>
    <message>
        <source>At %1 requests a day only one way can be priced. %2: %3 a month.</source>
        <translation>每天 %1 次请求时，只有一种方式可以估价。%2：每月 %3。</translation>
    </message>
    <message>
        <source>At %1 requests a day, owning is cheapest: %2 a month.</source>
        <translation>每天 %1 次请求时，自有机器最便宜：每月 %2。</translation>
    </message>
    <message>
        <source>At %1 requests a day, renting is cheapest: %2 a month.</source>
        <translation>每天 %1 次请求时，租用最便宜：每月 %2。</translation>
    </message>
    <message>
        <source>At %1 requests a day, an API is cheapest: %2 a month.</source>
        <translation>每天 %1 次请求时，API 最便宜：每月 %2。</translation>
    </message>
    <message>
        <source>This rig does not run the plan, so owning it is left out.</source>
        <translation>这套硬件无法运行该方案，因此不计自有机器。</translation>
    </message>
    <message>
        <source>To compare owning, give the machine&apos;s price.</source>
        <translation>要比较自有机器，请填写其价格。</translation>
    </message>
    <message>
        <source>To compare owning, give the machine&apos;s watts.</source>
        <translation>要比较自有机器，请填写其功耗。</translation>
    </message>
    <message>
        <source>Owning is never the cheapest.</source>
        <translation>任何用量下自有机器都不是最便宜的。</translation>
    </message>
    <message>
        <source>Owning wins up to %1 a day.</source>
        <translation>每天 %1 次以内自有机器最划算。</translation>
    </message>
    <message>
        <source>Owning wins from %1 to %2 a day.</source>
        <translation>每天 %1 至 %2 次时自有机器最划算。</translation>
    </message>
    <message>
        <source>The machine never pays back: its electricity alone costs more.</source>
        <translation>机器无法回本：仅电费就更贵。</translation>
    </message>
    <message>
        <source>The machine does not pay back within %1 years.</source>
        <translation>机器在 %1 年内无法回本。</translation>
    </message>
    <message>
        <source>The machine pays back in %1 months.</source>
        <translation>机器 %1 个月回本。</translation>
    </message>
    <message>
        <source>This rig serves only %1 requests in %2 hours.</source>
        <translation>这套硬件 %2 小时只能处理 %1 次请求。</translation>
    </message>
    <message>
        <source>This rig gives each user %1 tok/s, under the target of %2.</source>
        <translation>这套硬件每用户 %1 tok/s，低于目标 %2。</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自有</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>租用</translation>
    </message>
    <message>
        <source>%1 in, %2 out (%3/M tokens)</source>
        <translation>输入 %1，输出 %2（%3/百万 token）</translation>
    </message>
    <message>
        <source>Requests a day</source>
        <translation>每天请求数</translation>
    </message>
    <message>
        <source>Hours on each day</source>
        <translation>每天开机小时数</translation>
    </message>
    <message>
        <source>Machine (%1)</source>
        <translation>整机（%1）</translation>
    </message>
    <message>
        <source>Write-off (months)</source>
        <translation>折旧（月）</translation>
    </message>
    <message>
        <source>Busy power (W)</source>
        <translation>满载功耗（W）</translation>
    </message>
    <message>
        <source>Idle power (%)</source>
        <translation>空闲功耗（%）</translation>
    </message>
    <message>
        <source>Electricity (%1/kWh)</source>
        <translation>电价（%1/kWh）</translation>
    </message>
    <message>
        <source>Rent (%1/h)</source>
        <translation>租金（%1/小时）</translation>
    </message>
    <message>
        <source>API input (%1/M)</source>
        <translation>API 输入（%1/百万）</translation>
    </message>
    <message>
        <source>API output (%1/M)</source>
        <translation>API 输出（%1/百万）</translation>
    </message>
    <message>
        <source>API cached input (%)</source>
        <translation>API 缓存输入（%）</translation>
    </message>
    <message>
        <source>Requests a day, from all users together.</source>
        <translation>所有用户每天的请求总数。</translation>
    </message>
    <message>
        <source>Hours a day for which your own or a rented machine is on.</source>
        <translation>自有或租用的机器每天开机的小时数。</translation>
    </message>
    <message>
        <source>The price of the whole machine; 0 if you already own it.</source>
        <translation>整机价格；已经拥有则填 0。</translation>
    </message>
    <message>
        <source>Months over which its price is written off.</source>
        <translation>机器价格分摊的月数。</translation>
    </message>
    <message>
        <source>Watts that it draws while it works.</source>
        <translation>工作时的功耗（瓦）。</translation>
    </message>
    <message>
        <source>The percentage of those watts that it draws while it waits.</source>
        <translation>空闲时功耗占满载功耗的百分比。</translation>
    </message>
    <message>
        <source>The price of a kilowatt-hour.</source>
        <translation>每度电的价格。</translation>
    </message>
    <message>
        <source>Your own quote for an hour of this rig, in place of the cheapest rented GPUs.</source>
        <translation>你拿到的这套硬件的每小时租金报价，用来代替最便宜的租用 GPU。</translation>
    </message>
    <message>
        <source>An API&apos;s price for a million input tokens.</source>
        <translation>API 每百万输入 token 的价格。</translation>
    </message>
    <message>
        <source>An API&apos;s price for a million output tokens.</source>
        <translation>API 每百万输出 token 的价格。</translation>
    </message>
    <message>
        <source>The percentage of the input price that an API charges for the context before the prompt.</source>
        <translation>提示词之前的上下文按 API 输入价格的百分之几计费。</translation>
    </message>
    <message>
        <source>Market prices are in USD. Give the exchange rate to %1 to use them.</source>
        <translation>市场价格以美元计。请填写美元兑 %1 的汇率。</translation>
    </message>
    <message>
        <source>Cheaper below %1 requests a day: %2. Above: %3.</source>
        <translation>每天少于 %1 次请求时%2更便宜，多于此数则%3更便宜。</translation>
    </message>
    <message>
        <source>No rented GPUs run this plan fast enough.</source>
        <translation>没有可租用的 GPU 能以足够的速度运行该方案。</translation>
    </message>
    <message>
        <source>No API price is known for this model; you can give one.</source>
        <translation>此模型没有已知的 API 价格，可自行填写。</translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>你填写的：%1。</translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation>假设：%1。</translation>
    </message>
    <message>
        <source>Listed: %1.</source>
        <translation>来自资料：%1。</translation>
    </message>
    <message>
        <source>Machine: prices of %1.</source>
        <translation>整机：%1 的价格。</translation>
    </message>
    <message>
        <source>Rent: the lowest offer at %1 on %2, so expect to pay more.</source>
        <translation>租金：%1 在 %2 的最低报价，实际通常更高。</translation>
    </message>
    <message>
        <source>Rent: %1 on %2.</source>
        <translation>租金：%1，%2。</translation>
    </message>
    <message numerus="yes">
        <source>API: median of %n provider(s) on %1 (%2).</source>
        <translation>
            <numerusform>API：%n 家服务商在 %1 的价格中位数（%2）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost a month (%1)</source>
        <translation>每月费用（%1）</translation>
    </message>
    <message>
        <source>full at %1</source>
        <translation>%1 时满载</translation>
    </message>
    <message>
        <source>Your use</source>
        <translation>你的用量</translation>
    </message>
    <message>
        <source>Grey figures are assumptions or listed prices. Type your own over them.</source>
        <translation>灰色数字是假设或参考价格，可直接填写自己的数值。</translation>
    </message>
    <message>
        <source>In RAM</source>
        <translation>内存中</translation>
    </message>
    <message>
        <source>pure type</source>
        <translation>纯类型</translation>
    </message>
    <message>
        <source>Recommended: %1 with a %2 KV cache. Halving the cache makes it fit.</source>
        <translation>推荐：%1，搭配 %2 KV 缓存。缓存减半后即可装下。</translation>
    </message>
    <message>
        <source>Recommended: %1.</source>
        <translation>推荐：%1。</translation>
    </message>
    <message>
        <source>There is room above 4 bits to spend on quality.</source>
        <translation>还有余量，可用高于 4 位的量化换取质量。</translation>
    </message>
    <message>
        <source>Under 4 bits, which costs much quality. Nothing wider is usable as the plan stands.</source>
        <translation>低于 4 位，质量损失较大。按当前方案，更高位宽都不可用。</translation>
    </message>
    <message>
        <source>The best quant of at least 4 bits that fits.</source>
        <translation>装得下的 4 位及以上量化中最好的。</translation>
    </message>
    <message>
        <source>The model was released with these 4-bit experts, so other quants save almost nothing.</source>
        <translation>该模型发布时专家就是这种 4 位格式，其他量化几乎省不了空间。</translation>
    </message>
    <message>
        <source>The model was released with these 4-bit experts, so wider quants add nothing.</source>
        <translation>该模型发布时专家就是这种 4 位格式，更高位宽没有收益。</translation>
    </message>
    <message>
        <source>Of this checkpoint, nothing wider is worth running here.</source>
        <translation>对这个模型，更高位宽在这套硬件上不值得使用。</translation>
    </message>
    <message>
        <source>The fastest of 4 bits or more.</source>
        <translation>4 位及以上量化中最快的。</translation>
    </message>
    <message>
        <source>The least loss that still fits and is fast enough.</source>
        <translation>在装得下且速度够用的量化中损失最小。</translation>
    </message>
    <message>
        <source>Reported at second hand.</source>
        <translation>数据为转引。</translation>
    </message>
    <message>
        <source>The author also publishes quants of this model.</source>
        <translation>测量者本人也发布该模型的量化文件。</translation>
    </message>
    <message>
        <source>Measured on a later revision of the model.</source>
        <translation>测量对象是该模型较新的修订版。</translation>
    </message>
    <message>
        <source>Perplexity is noisy: differences of a percent or two rank nothing.</source>
        <translation>困惑度有噪声：一两个百分点的差异不足以排名。</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Best quality</source>
        <translation>质量最佳</translation>
    </message>
    <message>
        <source>%1 of it is in RAM.</source>
        <translation>其中 %1 放入内存。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>pure %1</source>
        <translation>纯 %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>以 %1 为基准</translation>
    </message>
    <message>
        <source>Quality as measured on %1 (%2).</source>
        <translation>质量数据测自 %1（%2）。</translation>
    </message>
    <message>
        <source>The figures are of pure files, all in one block type. A mix of that name keeps some tensors in other types, so its own loss differs.</source>
        <translation>这些数据测自只含一种块类型的纯类型文件。同名的混合量化会把部分张量存为其他类型，因此实际损失有所不同。</translation>
    </message>
    <message>
        <source>measured loss of KLD %1</source>
        <translation>实测损失 KLD %1</translation>
    </message>
    <message>
        <source>loss not measured</source>
        <translation>质量损失未实测</translation>
    </message>
    <message>
        <source>On this model a %1 KV cache was measured to cost a KL divergence of %2 (%3).</source>
        <translation>在该模型上，%1 KV 缓存实测带来 %2 的 KL 散度（%3）。</translation>
    </message>
    <message>
        <source>Each bar is the fullest GPU.</source>
        <translation>每个条形代表占用最高的 GPU。</translation>
    </message>
    <message>
        <source>Verdicts count both the GPU and RAM.</source>
        <translation>结论同时考虑显存和内存。</translation>
    </message>
    <message>
        <source>Perplexity (lower is better)</source>
        <translation>困惑度（越低越好）</translation>
    </message>
    <message>
        <source>MMLU-Pro (higher is better)</source>
        <translation>MMLU-Pro（越高越好）</translation>
    </message>
    <message>
        <source>Files all in one block type, not the mixes of the table.</source>
        <translation>均为单一块类型的文件，并非表中的混合量化。</translation>
    </message>
    <message>
        <source>Speed or quality</source>
        <translation>速度或质量</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>%1, with %2 GiB of RAM</source>
        <translation>%1，%2 GiB 内存</translation>
    </message>
    <message>
        <source>Meets the need</source>
        <translation>满足需求</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>People at once</source>
        <translation>同时使用人数</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话长度</translation>
    </message>
    <message>
        <source>Price to buy</source>
        <translation>购置价格</translation>
    </message>
    <message>
        <source>Power, at most</source>
        <translation>最大功耗</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Speed for each person</source>
        <translation>每人的速度</translation>
    </message>
    <message>
        <source>Wait for an answer</source>
        <translation>等待回答的时间</translation>
    </message>
    <message>
        <source>Longest conversation</source>
        <translation>最长对话</translation>
    </message>
    <message>
        <source>loses much quality</source>
        <translation>质量损失较大</translation>
    </message>
    <message>
        <source>loses some quality</source>
        <translation>质量略有损失</translation>
    </message>
    <message>
        <source>VRAM of the fullest GPU</source>
        <translation>显存（占用最高的 GPU）</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>还差 %1</translation>
    </message>
    <message>
        <source>and %1 / %2 %3 of RAM</source>
        <translation>另占内存 %1 / %2 %3</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>none fits</source>
        <translation>任何长度都装不下</translation>
    </message>
    <message>
        <source>slower above %1, with more in RAM</source>
        <translation>超过 %1 需更多放入内存，会变慢</translation>
    </message>
    <message>
        <source>all that the model was trained for</source>
        <translation>已达模型的训练长度</translation>
    </message>
    <message>
        <source>the most that RigFit plans for</source>
        <translation>已达 RigFit 的规划上限</translation>
    </message>
    <message>
        <source>limited by memory</source>
        <translation>受显存或内存限制</translation>
    </message>
    <message>
        <source>ceiling %1</source>
        <translation>理论上限 %1</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>可能范围 %1</translation>
    </message>
    <message>
        <source>a long wait</source>
        <translation>等待较久</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>A prompt of %1 tokens is read at about %2 tok/s.</source>
        <translation>处理 %1 token 的提示词，速度约 %2 tok/s。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No: it does not run</source>
        <translation>否：无法运行</translation>
    </message>
    <message>
        <source>No: too slow</source>
        <translation>否：速度太慢</translation>
    </message>
    <message>
        <source>No: too long a wait</source>
        <translation>否：等待太久</translation>
    </message>
    <message>
        <source>Only just</source>
        <translation>刚好满足</translation>
    </message>
    <message>
        <source>None of these options runs the model.</source>
        <translation>这些方案都无法运行该模型。</translation>
    </message>
    <message>
        <source>No option meets the need: the nearest, “%1”, is too slow.</source>
        <translation>没有方案满足需求：最接近的“%1”速度太慢。</translation>
    </message>
    <message>
        <source>No option meets the need: the nearest, “%1”, takes too long to start an answer.</source>
        <translation>没有方案满足需求：最接近的“%1”开始回答前等待太久。</translation>
    </message>
    <message>
        <source>“%1” comes nearest: it is fast enough, but at the limit of what it holds.</source>
        <translation>“%1”最接近需求：速度足够，但容量已到极限。</translation>
    </message>
    <message>
        <source>Choose “%1”: at %2, it is the cheapest option that meets the need.</source>
        <translation>建议选择“%1”：价格 %2，是满足需求的方案中最便宜的。</translation>
    </message>
    <message>
        <source>Choose “%1”: at %2, it is the cheapest option with a known price that meets the need.</source>
        <translation>建议选择“%1”：价格 %2，在已知价格且满足需求的方案中最便宜。</translation>
    </message>
    <message>
        <source>Running a language model on our own hardware</source>
        <translation>在自有硬件上运行大语言模型</translation>
    </message>
    <message>
        <source>Running %1 on our own hardware</source>
        <translation>在自有硬件上运行 %1</translation>
    </message>
    <message>
        <source>an AI language model</source>
        <translation>一个 AI 大语言模型</translation>
    </message>
    <message>
        <source>the AI language model %1</source>
        <translation>AI 大语言模型 %1</translation>
    </message>
    <message>
        <source>One person at a time is to use %1.</source>
        <translation>同一时间由一人使用：%1。</translation>
    </message>
    <message>
        <source>%1 people at once are to use %2.</source>
        <translation>%1 人同时使用：%2。</translation>
    </message>
    <message>
        <source>A conversation may hold %1 tokens, the pieces that a model reads and writes: about %2 pages of English.</source>
        <translation>一次对话最多包含 %1 个 token（模型读写文字的单位），约合 %2 页英文。</translation>
    </message>
    <message>
        <source>An answer should start within %1 seconds, and then come at %2 tokens a second (tok/s) or more, which is about %3 words.</source>
        <translation>回答应在 %1 秒内开始，之后每秒至少输出 %2 个 token（tok/s），约合 %3 个英文单词。</translation>
    </message>
    <message>
        <source>The options run different models. Whether each is good enough for the work is not judged here.</source>
        <translation>各方案运行的模型不同，本报告不评判它们能否胜任具体工作。</translation>
    </message>
    <message>
        <source>A smaller model, shorter conversations or a machine with more memory would be needed.</source>
        <translation>需要更小的模型、更短的对话，或显存和内存更大的机器。</translation>
    </message>
    <message>
        <source>On it, an answer should start after about %1 and then come at about %2 words a second (%3 tok/s).</source>
        <translation>在该方案上，预计等待约 %1，回答即开始，之后每秒输出约 %2 个英文单词（%3 tok/s）。</translation>
    </message>
    <message>
        <source>The planned machine, “%1”, meets the need.</source>
        <translation>计划中的机器“%1”满足需求。</translation>
    </message>
    <message>
        <source>The planned machine, “%1”, meets the need; to buy one would cost about %2.</source>
        <translation>计划中的机器“%1”满足需求；购置一台约需 %2。</translation>
    </message>
    <message>
        <source>Weights are the model itself. A quant is a compressed copy of them: fewer bits take less memory, and lose some quality.</source>
        <translation>权重就是模型本身。量化是权重的压缩版本：位数越少越省显存，但会损失一些质量。</translation>
    </message>
    <message>
        <source>The context is how much of a conversation the model keeps in mind. The KV cache is the memory that this takes, for each user. The batch is the number of users at once.</source>
        <translation>上下文是模型能记住的对话长度。KV 缓存是每位用户为此占用的显存。并发数是同时使用的人数。</translation>
    </message>
    <message>
        <source>VRAM is the fast memory of a graphics card (GPU). What does not fit there can be kept in the computer&apos;s RAM, which is slower.</source>
        <translation>显存是显卡（GPU）上的高速存储。显存装不下的部分可以放入电脑内存，但速度较慢。</translation>
    </message>
    <message>
        <source>V cache type</source>
        <translation>V 缓存类型</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Detect this computer</source>
        <translation>检测本机</translation>
    </message>
    <message>
        <source>Save as a new machine…</source>
        <translation>另存为新机器…</translation>
    </message>
    <message>
        <source>Rename this machine…</source>
        <translation>重命名此机器…</translation>
    </message>
    <message>
        <source>Remove this machine…</source>
        <translation>移除此机器…</translation>
    </message>
    <message>
        <source>Detect, save or rename machines</source>
        <translation>检测、保存或重命名机器</translation>
    </message>
    <message>
        <source>Unsaved machine</source>
        <translation>未保存的机器</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Save this machine</source>
        <translation>保存此机器</translation>
    </message>
    <message>
        <source>Rename the machine</source>
        <translation>重命名机器</translation>
    </message>
    <message>
        <source>Remove %1 from your machines?</source>
        <translation>从你的机器列表中移除 %1？</translation>
    </message>
    <message>
        <source>Nothing was detected, so this is an example. Pick your own GPU and RAM.</source>
        <translation>未检测到硬件，以下只是示例。请选择你的 GPU 和内存。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Detected as below.</source>
        <translation>检测结果如下。</translation>
    </message>
    <message>
        <source>Remove this GPU</source>
        <translation>移除此 GPU</translation>
    </message>
    <message>
        <source>Memory and speed</source>
        <translation>显存与速度</translation>
    </message>
    <message>
        <source>Which quant</source>
        <translation>选哪种量化</translation>
    </message>
    <message>
        <source>Assumptions and sources</source>
        <translation>假设与来源</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>After the summary</source>
        <translation>摘要之后</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>The guide is in English.</source>
        <translation>指南只有英文版。</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>页面大小</translation>
    </message>
    <message>
        <source>Chart size</source>
        <translation>图表大小</translation>
    </message>
    <message>
        <source>Width (pixels)</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height (pixels)</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Slides (16:9)</source>
        <translation>幻灯片（16:9）</translation>
    </message>
    <message>
        <source>A document&apos;s column</source>
        <translation>文档插图</translation>
    </message>
    <message>
        <source>Speeds and waits are estimates; measure once on the real machine before a large purchase.</source>
        <translation>速度和等待时间均为估算；大额采购前请在真机上实测一次。</translation>
    </message>
    <message>
        <source>The need</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The options</source>
        <translation>可选方案</translation>
    </message>
    <message>
        <source>What decides it</source>
        <translation>决策依据</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>“%1” in detail</source>
        <translation>“%1”详情</translation>
    </message>
    <message>
        <source>The KV pool holds %1 requests at %2 context</source>
        <translation>%2 上下文时，KV 池可容纳 %1 个请求</translation>
    </message>
    <message>
        <source>%1: %2 short at %3 context</source>
        <translation>%1：%3 上下文时还差 %2</translation>
    </message>
    <message>
        <source>%1: %2 to spare at %3 context</source>
        <translation>%1：%3 上下文时剩余 %2</translation>
    </message>
    <message>
        <source>Each of the %1 GPUs is filled alike.</source>
        <translation>%1 块 GPU 的占用相同。</translation>
    </message>
    <message>
        <source>Price of the whole machine</source>
        <translation>整机价格</translation>
    </message>
    <message>
        <source>Needed: at least %1 tok/s</source>
        <translation>需求：至少 %1 tok/s</translation>
    </message>
    <message>
        <source>Needed: at most %1 s</source>
        <translation>需求：最多 %1 秒</translation>
    </message>
    <message>
        <source>Needed: %1 tokens</source>
        <translation>需求：%1 token</translation>
    </message>
    <message>
        <source>These run only with less context</source>
        <translation>这些只有缩短上下文才能运行</translation>
    </message>
    <message>
        <source>Expect about %1 tok/s</source>
        <translation>预计约 %1 tok/s</translation>
    </message>
    <message>
        <source>Expect from %1 to %2 tok/s</source>
        <translation>预计 %1 至 %2 tok/s</translation>
    </message>
    <message>
        <source>It does not run at %1 context</source>
        <translation>%1 上下文时无法运行</translation>
    </message>
    <message>
        <source>About %1 tok/s at %2 context</source>
        <translation>%2 上下文时约 %1 tok/s</translation>
    </message>
    <message>
        <source>What to export: report, memory, speed, users, quants, quality, pinned, rigs, cost, models or window.</source>
        <translation>导出内容：report、memory、speed、users、quants、quality、pinned、rigs、cost、models 或 window。</translation>
    </message>
    <message>
        <source>The pages of an exported report.</source>
        <translation>导出报告的页面大小。</translation>
    </message>
    <message>
        <source>What follows a report&apos;s summary: any of detail, quants, cost and sources, or none.</source>
        <translation>报告摘要之后的章节：detail、quants、cost、sources 中的任意几项，或 none。</translation>
    </message>
    <message>
        <source>The tab to show: plan, quants, compare, rigs, models, run or formulas.</source>
        <translation>要显示的标签页：plan、quants、compare、rigs、models、run 或 formulas。</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>The icons are Bootstrap Icons (MIT).</source>
        <translation>图标来自 Bootstrap Icons（MIT）。</translation>
    </message>
    <message>
        <source>Nothing is pinned yet</source>
        <translation>还没有固定任何场景</translation>
    </message>
    <message>
        <source>Pin this scenario, change the machine, the model or a setting, and pin again. They will stand side by side here and in the report.</source>
        <translation>先固定当前场景，换一台机器、一个模型或一项设置，再固定一次。它们会并排显示在这里和报告中。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Now change something, and pin again to compare.</source>
        <translation>现在改动一项，再固定一次即可对比。</translation>
    </message>
    <message>
        <source>Against context</source>
        <translation>按上下文</translation>
    </message>
    <message>
        <source>Against users</source>
        <translation>按用户数</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Keep this scenario on the Compare tab (Ctrl+P).</source>
        <translation>把此场景保留在“对比”标签页（Ctrl+P）。</translation>
    </message>
    <message>
        <source>A plan holds %1 pins. Unpin one on the Compare tab.</source>
        <translation>一个方案最多固定 %1 个场景。请在“对比”标签页取消固定一个。</translation>
    </message>
    <message>
        <source>Choose “%1”, at %2: it is the only one of these that meets the need.</source>
        <translation>建议选择“%1”，价格 %2：这些方案中只有它满足需求。</translation>
    </message>
    <message>
        <source>Without buying</source>
        <translation>不购买的方案</translation>
    </message>
    <message>
        <source>If the data may leave our hands, the machine can be rented, or the model used as an online service (an API).</source>
        <translation>如果数据可以交给外部处理，也可以租用机器，或通过在线服务（API）使用该模型。</translation>
    </message>
    <message>
        <source>Use new prices only, never second-hand ones.</source>
        <translation>只按全新价格计价。</translation>
    </message>
    <message>
        <source>Leave out rigs that cost more, and those with no price.</source>
        <translation>排除超出预算或没有价格的硬件方案。</translation>
    </message>
    <message>
        <source>The parameters read for each token, if the model has experts.</source>
        <translation>MoE 模型每个 token 读取的激活参数量。</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Per month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Price date</source>
        <translation>价格日期</translation>
    </message>
    <message>
        <source>Also runs</source>
        <translation>新增可跑模型</translation>
    </message>
    <message>
        <source>Recommended: %1 at %2 context, if that is enough. It does not fit at the context that you asked for.</source>
        <translation>推荐：%1，上下文 %2（如果够用）。按你要求的上下文长度装不下。</translation>
    </message>
    <message>
        <source>Nothing to recommend: %1 fits, but gives %2, and the minimum is %3. Choose a smaller model or a faster rig.</source>
        <translation>没有可推荐的方案：%1 装得下，但速度%2，低于最低要求 %3。请选择更小的模型或更快的硬件。</translation>
    </message>
    <message>
        <source>This plan cannot run, so what you measured was different: the engine or the driver moved part of it to RAM.</source>
        <translation>此方案无法运行，因此实测的并非此方案：引擎或驱动把其中一部分放入了内存。</translation>
    </message>
    <message>
        <source>Speed falls as the context fills, so a speed without its depth calibrates only in part. Add it again with the tokens that the context held (--depth).</source>
        <translation>上下文越满速度越慢，因此未给出深度的速度只能用于部分校准。请连同当时上下文中的 token 数（--depth）重新添加。</translation>
    </message>
    <message>
        <source>Each user&apos;s speed, with %1 full</source>
        <translation>每用户预期速度（%1 用满时）</translation>
    </message>
    <message>
        <source>Expected speed, with %1 full</source>
        <translation>预期速度（%1 用满时）</translation>
    </message>
    <message>
        <source>Too big</source>
        <comment>for a GPU</comment>
        <translation>显存不足</translation>
    </message>
    <message>
        <source>Too big</source>
        <comment>for RAM</comment>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>All on the GPU</source>
        <translation>完全放入显存</translation>
    </message>
    <message>
        <source>No tier: too few published scores</source>
        <translation>缺少公开得分，未分档</translation>
    </message>
    <message>
        <source>already owned</source>
        <translation>已拥有</translation>
    </message>
    <message>
        <source>Keep “%1”: it meets the need, and there is nothing to buy.</source>
        <translation>建议沿用“%1”：它满足需求，无需购置。</translation>
    </message>
    <message>
        <source>This %1 model does not generate text: it is an embedding model, an encoder or similar. It keeps no KV cache, and RigFit does not plan it.</source>
        <translation>这个 %1 模型是嵌入模型、编码器或其他不生成文本的模型。它没有 KV 缓存，RigFit 不为其估算。</translation>
    </message>
    <message>
        <source>%1 is not an Ollama setting. It should reach the llama-server that Ollama starts, for every model; this has not been tried.</source>
        <translation>%1 不是 Ollama 的设置。它应当会传给 Ollama 启动的 llama-server，并作用于所有模型；这一点未经实测。</translation>
    </message>
    <message>
        <source>also runs %1</source>
        <translation>还能跑 %1</translation>
    </message>
    <message>
        <source>The likely range covers about 8 in 10 published runs by authors whose data was not used in the fit.</source>
        <translation>在未参与拟合的作者所公开的实测中，约八成落在可能范围内。</translation>
    </message>
    <message>
        <source>Answer type</source>
        <translation>回答类型</translation>
    </message>
    <message>
        <source>Max. sequences</source>
        <translation>最大序列数</translation>
    </message>
    <message>
        <source>Min. speed (tok/s)</source>
        <translation>最低速度（tok/s）</translation>
    </message>
    <message>
        <source>I own this machine</source>
        <translation>我已拥有这台机器</translation>
    </message>
    <message>
        <source>any quant, calculated</source>
        <translation>可推算所有量化</translation>
    </message>
    <message>
        <source>%1, set up otherwise</source>
        <translation>%1（调整设置）</translation>
    </message>
    <message>
        <source>As the context grows, more of the weights move to RAM.</source>
        <translation>上下文越长，放入内存的权重越多。</translation>
    </message>
    <message>
        <source>Your current machine already meets the targets for %1</source>
        <translation>现有机器运行 %1 已能满足目标</translation>
    </message>
    <message>
        <source>Only scored models that fit are shown.</source>
        <translation>只显示有评分且可运行的模型。</translation>
    </message>
    <message>
        <source>The generic engine is not a real program. Choose another engine to get a command.</source>
        <translation>通用引擎不是真实的程序。请选择其他任一引擎以生成命令。</translation>
    </message>
    <message>
        <source>Max. power (W)</source>
        <translation>最大功耗（W）</translation>
    </message>
    <message>
        <source>Delete selected</source>
        <translation>删除所选记录</translation>
    </message>
    <message>
        <source>Compression of the conversation</source>
        <translation>对话的压缩格式</translation>
    </message>
    <message>
        <source>the KV pool holds %1 requests</source>
        <translation>KV 池可容纳 %1 个请求</translation>
    </message>
    <message>
        <source>%1 serves %2 of %3 users at once, if each fills %4. The others wait.</source>
        <translation>若每人用满 %4，%1 可同时服务 %3 人中的 %2 人，其余需排队。</translation>
    </message>
    <message>
        <source>Slower, tight, or a less sure buy</source>
        <translation>较慢、余量不足或购买有风险</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n more, at a far higher price or with none.</source>
        <translation>
            <numerusform>表中另有 %n 项，价格高出很多或没有价格。</numerusform>
        </translation>
    </message>
    <message>
        <source>per GiB, %1 in all</source>
        <translation>每 GiB，共 %1</translation>
    </message>
    <message>
        <source>each, %1 in all</source>
        <translation>单价，共 %1</translation>
    </message>
    <message>
        <source>context %1 → %2</source>
        <translation>上下文 %1 → %2</translation>
    </message>
    <message>
        <source>but slow</source>
        <translation>但速度慢</translation>
    </message>
    <message>
        <source>but slow to start</source>
        <translation>但首 token 慢</translation>
    </message>
    <message>
        <source>Choose “%1”: with more compression, which costs a little quality, it meets the need.</source>
        <translation>建议选择“%1”：加大压缩（质量略有损失）即可满足需求。</translation>
    </message>
    <message>
        <source>Choose “%1”: with other settings, it meets the need.</source>
        <translation>建议选择“%1”：调整设置即可满足需求。</translation>
    </message>
    <message>
        <source>%1: %2 of these %3 fit with the present settings</source>
        <translation>%1：按当前设置，%3 种之中有 %2 种可运行</translation>
    </message>
    <message>
        <source>Expected speed for each user</source>
        <translation>每用户预期速度</translation>
    </message>
    <message>
        <source>Time to first token, where less is better</source>
        <translation>首 token 延迟（越低越好）</translation>
    </message>
    <message>
        <source>In use</source>
        <comment>of a pick</comment>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Choose “%1”: the options ask for different amounts, and it meets the largest need that any can.</source>
        <translation>建议选择“%1”：各方案的用户数或上下文不同，它能满足其中最大的需求。</translation>
    </message>
    <message>
        <source>Choose “%1”: it meets the need, and the cheaper options do so only at under 4 bits.</source>
        <translation>建议选择“%1”：它满足需求，而更便宜的方案要压缩到 4 位以下才行。</translation>
    </message>
    <message>
        <source>Choose “%1”: it meets the need with the best model or quant.</source>
        <translation>建议选择“%1”：它满足需求，且模型或量化最好。</translation>
    </message>
    <message>
        <source>Choose “%1”: it meets the need, and is the fastest of those that price does not tell apart.</source>
        <translation>建议选择“%1”：它满足需求，且在价格分不出高低的方案中最快。</translation>
    </message>
    <message>
        <source>Choose “%1”: it meets the need, though its price is not known.</source>
        <translation>建议选择“%1”：它满足需求，但价格未知。</translation>
    </message>
    <message>
        <source>No: too long for the model</source>
        <translation>否：超出模型的长度</translation>
    </message>
    <message>
        <source>No option meets the need: the model of the nearest, “%1”, was not trained for so long a conversation.</source>
        <translation>没有方案满足需求：最接近的“%1”所用的模型未针对这么长的对话训练。</translation>
    </message>
    <message>
        <source>Its model is compressed to under 4 bits, which costs much quality.</source>
        <translation>其模型被压缩到 4 位以下，质量损失较大。</translation>
    </message>
    <message>
        <source>VRAM needed per GPU</source>
        <translation>每卡所需显存</translation>
    </message>
    <message>
        <source>a buyer&apos;s own figures</source>
        <translation>买家自己公布的价格</translation>
    </message>
    <message>
        <source>%1, picked by RigFit</source>
        <translation>%1（RigFit 推荐）</translation>
    </message>
    <message>
        <source>even at %1</source>
        <translation>%1 时持平</translation>
    </message>
    <message>
        <source>The cheapest sure way to meet the targets for %1 costs %2</source>
        <translation>让 %1 达标的最便宜稳妥方案为 %2</translation>
    </message>
    <message>
        <source>About %1 tok/s for each user at %2 context, and %3 in total</source>
        <translation>%2 上下文时每用户约 %1 tok/s，合计 %3</translation>
    </message>
    <message>
        <source>%1 is the strongest model that fits and writes fast enough</source>
        <translation>%1 是可运行且输出够快的最强模型</translation>
    </message>
    <message>
        <source>Use %1 with a %2 KV cache</source>
        <translation>改用 %1 和 %2 KV 缓存</translation>
    </message>
    <message>
        <source>At context length</source>
        <translation>当时的上下文长度</translation>
    </message>
    <message>
        <source>“%3” would meet the need for %4; so does the planned machine, “%1”, at about %2 to buy.</source>
        <translation>“%3”只需 %4 即可满足需求；计划中的机器“%1”也满足需求，购置约需 %2。</translation>
    </message>
    <message>
        <source>some rigs under %1</source>
        <translation>部分方案使用 %1</translation>
    </message>
    <message>
        <source>%1 is none of the models here. Choose one from the list.</source>
        <translation>%1 不是此处的模型。请从列表中选择一个。</translation>
    </message>
</context>
</TS>
