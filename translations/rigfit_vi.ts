<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi">
<context>
    <name>Tr</name>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Dòng</translation>
    </message>
    <message>
        <source>My models</source>
        <translation>Mô hình của tôi</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>Khả dụng</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Băng thông VRAM</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Băng thông</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n channel(s)</source>
        <translation>
            <numerusform>%1, %n kênh</numerusform>
        </translation>
    </message>
    <message>
        <source>Quant</source>
        <translation>Quant</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>Bit mỗi trọng số</translation>
    </message>
    <message>
        <source>The model&apos;s config.json.</source>
        <translation>Tệp config.json của mô hình.</translation>
    </message>
    <message>
        <source>Its name in the picker.</source>
        <translation>Tên hiển thị trong danh sách chọn.</translation>
    </message>
    <message>
        <source>The family to list it under.</source>
        <translation>Dòng mô hình để xếp vào.</translation>
    </message>
    <message>
        <source>Its repository on Hugging Face.</source>
        <translation>Kho của mô hình trên Hugging Face.</translation>
    </message>
    <message>
        <source>Where the config came from.</source>
        <translation>Nguồn của tệp config.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Hiện trợ giúp này.</translation>
    </message>
    <message>
        <source>Print JSON, which is the same in every language.</source>
        <translation>In ra JSON, giống nhau ở mọi ngôn ngữ.</translation>
    </message>
    <message>
        <source>The language, for this run only.</source>
        <translation>Ngôn ngữ, chỉ cho lần chạy này.</translation>
    </message>
    <message>
        <source>The unit of sizes.</source>
        <translation>Đơn vị dung lượng.</translation>
    </message>
    <message>
        <source>How to print the table.</source>
        <translation>Định dạng in bảng.</translation>
    </message>
    <message>
        <source>The same as --format csv.</source>
        <translation>Giống --format csv.</translation>
    </message>
    <message>
        <source>Unexpected word “%1”. Put quotes around a value that has spaces.</source>
        <translation>Thừa từ “%1”. Hãy đặt giá trị có dấu cách trong dấu nháy.</translation>
    </message>
    <message>
        <source>On the GPUs</source>
        <translation>Trên các GPU</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Thực tế</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Trọng số</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV cache</translation>
    </message>
    <message>
        <source>Recurrent state</source>
        <translation>Trạng thái hồi quy</translation>
    </message>
    <message>
        <source>Compute buffer</source>
        <translation>Bộ đệm tính toán</translation>
    </message>
    <message>
        <source>A start-up log of llama.cpp, Ollama or vLLM; - for standard input.</source>
        <translation>Log khởi động của llama.cpp, Ollama hoặc vLLM; - là đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>llama-bench output in Markdown, CSV or JSON; - for standard input.</source>
        <translation>Kết quả llama-bench dạng Markdown, CSV hoặc JSON; - là đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>Keep the measurements, so that they calibrate this rig from now on.</source>
        <translation>Lưu các số đo để hiệu chỉnh cấu hình này từ nay.</translation>
    </message>
    <message>
        <source>Forget this rig&apos;s measurements.</source>
        <translation>Xóa các số đo của cấu hình này.</translation>
    </message>
    <message>
        <source>Nothing was stored. Add --save to calibrate this rig from now on.</source>
        <translation>Chưa lưu gì. Thêm --save để hiệu chỉnh cấu hình này từ nay.</translation>
    </message>
    <message>
        <source>Does it fit, with how much context, and how fast?</source>
        <translation>Có chạy được không, context tối đa bao nhiêu, nhanh cỡ nào?</translation>
    </message>
    <message>
        <source>Every quant side by side.</source>
        <translation>So sánh mọi quant cạnh nhau.</translation>
    </message>
    <message>
        <source>Which rigs run this model?</source>
        <translation>Cấu hình nào chạy được mô hình này?</translation>
    </message>
    <message>
        <source>Which models run on this rig?</source>
        <translation>Cấu hình này chạy được mô hình nào?</translation>
    </message>
    <message>
        <source>The command line that runs this plan.</source>
        <translation>Dòng lệnh chạy phương án này.</translation>
    </message>
    <message>
        <source>What an engine&apos;s start-up log says it allocated.</source>
        <translation>Bộ nhớ mà engine đã cấp phát, theo log khởi động.</translation>
    </message>
    <message>
        <source>Check the expected speed against your own measurements.</source>
        <translation>Đối chiếu tốc độ dự kiến với số đo của bạn.</translation>
    </message>
    <message>
        <source>The options that describe this machine.</source>
        <translation>Các tùy chọn mô tả máy này.</translation>
    </message>
    <message>
        <source>The models, GPUs, kinds of RAM or quants.</source>
        <translation>Liệt kê mô hình, GPU, loại RAM hoặc quant.</translation>
    </message>
    <message>
        <source>A model&apos;s entry for the built-in catalogue.</source>
        <translation>Tạo mục của một mô hình cho danh mục có sẵn.</translation>
    </message>
    <message>
        <source>Usage: rigfit-cli COMMAND [options]</source>
        <translation>Cách dùng: rigfit-cli LỆNH [tùy chọn]</translation>
    </message>
    <message>
        <source>rigfit-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>rigfit-cli LỆNH --help liệt kê các tùy chọn của lệnh.</translation>
    </message>
    <message>
        <source>Any one of these makes it fit:</source>
        <translation>Chỉ cần một trong các cách sau là chạy được:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Lưu ý: %1</translation>
    </message>
    <message>
        <source>Compare the plan&apos;s pinned scenarios instead of quants.</source>
        <translation>So sánh các kịch bản đã ghim của phương án thay vì các quant.</translation>
    </message>
    <message>
        <source>Only this vendor&apos;s devices.</source>
        <translation>Chỉ thiết bị của hãng này.</translation>
    </message>
    <message>
        <source>Only desktop, laptop, workstation, datacenter or unified devices.</source>
        <translation>Chỉ thiết bị loại desktop, laptop, workstation, datacenter hoặc unified.</translation>
    </message>
    <message>
        <source>Only devices with this in their name.</source>
        <translation>Chỉ thiết bị có chuỗi này trong tên.</translation>
    </message>
    <message>
        <source>Only the fewest cards of each kind that are enough.</source>
        <translation>Mỗi loại card chỉ lấy số lượng ít nhất đủ dùng.</translation>
    </message>
    <message>
        <source>The shell to quote for.</source>
        <translation>Shell dùng để đặt dấu nháy.</translation>
    </message>
    <message>
        <source>%1 (%2 bytes)</source>
        <translation>%1 (%2 byte)</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 phút</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>another RigFit is using it</source>
        <translation>một RigFit khác đang dùng tệp</translation>
    </message>
    <message>
        <source>its folder is full or not writable</source>
        <translation>thư mục đã đầy hoặc không ghi được</translation>
    </message>
    <message>
        <source>A system tool did not answer in time, so a GPU may be missing.</source>
        <translation>Một công cụ hệ thống không phản hồi kịp nên có thể thiếu GPU.</translation>
    </message>
    <message>
        <source>%1 is not in the catalogue. Add it as a custom GPU, with its memory bandwidth.</source>
        <translation>Danh mục không có %1. Hãy thêm nó làm GPU tùy chỉnh, kèm băng thông VRAM.</translation>
    </message>
    <message>
        <source>No GPU that can run a model was found.</source>
        <translation>Không tìm thấy GPU nào chạy được mô hình.</translation>
    </message>
    <message>
        <source>The kind of RAM cannot be detected. Check it if you offload.</source>
        <translation>Không nhận diện được loại RAM. Hãy kiểm tra nếu bạn chuyển trọng số sang RAM.</translation>
    </message>
    <message>
        <source>The RAM cannot be detected. Check it if you offload.</source>
        <translation>Không nhận diện được RAM. Hãy kiểm tra nếu bạn chuyển trọng số sang RAM.</translation>
    </message>
    <message>
        <source>A catalogue model, a config.json or its folder, or a GGUF file.</source>
        <translation>Mô hình trong danh mục, config.json hoặc thư mục chứa nó, hoặc tệp GGUF.</translation>
    </message>
    <message>
        <source>All parameters of a typed-in model, such as 8B.</source>
        <translation>Tổng số tham số của mô hình nhập tay, ví dụ 8B.</translation>
    </message>
    <message>
        <source>Layers of a typed-in model.</source>
        <translation>Số layer của mô hình nhập tay.</translation>
    </message>
    <message>
        <source>KV heads of a typed-in model.</source>
        <translation>Số KV head của mô hình nhập tay.</translation>
    </message>
    <message>
        <source>Head size of a typed-in model.</source>
        <translation>Kích thước head của mô hình nhập tay.</translation>
    </message>
    <message>
        <source>How the weights are stored, such as Q4_K_M, FP8 or 4.4bpw.</source>
        <translation>Cách lưu trọng số, ví dụ Q4_K_M, FP8 hoặc 4.4bpw.</translation>
    </message>
    <message>
        <source>A device, custom:16GiB:448, or none. Repeat it for several.</source>
        <translation>Một thiết bị, custom:16GiB:448 hoặc none. Lặp lại để dùng nhiều GPU.</translation>
    </message>
    <message>
        <source>Tokens in each sequence, such as 32768 or 32K.</source>
        <translation>Số token của mỗi chuỗi, ví dụ 32768 hoặc 32K.</translation>
    </message>
    <message>
        <source>Sequences that run at the same time, each with its own full context.</source>
        <translation>Số chuỗi chạy cùng lúc, mỗi chuỗi có trọn context riêng.</translation>
    </message>
    <message>
        <source>The type of the cached keys.</source>
        <translation>Kiểu của K cache.</translation>
    </message>
    <message>
        <source>The type of the cached values. A quantized one needs flash attention.</source>
        <translation>Kiểu của V cache. Kiểu lượng tử hóa cần flash attention.</translation>
    </message>
    <message>
        <source>Without flash attention the compute buffer grows quickly with the context.</source>
        <translation>Không có flash attention, bộ đệm tính toán tăng nhanh theo context.</translation>
    </message>
    <message>
        <source>Prompt tokens processed at once. More is faster and takes more memory.</source>
        <translation>Số token prompt xử lý một lượt. Càng lớn càng nhanh và càng tốn bộ nhớ.</translation>
    </message>
    <message>
        <source>One cache shared by all sequences.</source>
        <translation>Mọi chuỗi dùng chung một cache.</translation>
    </message>
    <message>
        <source>Give sliding-window layers a cache of the full context.</source>
        <translation>Cấp cache đủ cả context cho các layer cửa sổ trượt.</translation>
    </message>
    <message>
        <source>Layers on the GPUs. The rest run from RAM. Automatic finds the fastest that fits.</source>
        <translation>Số layer trên GPU; phần còn lại chạy từ RAM. Chế độ tự động tìm cách xếp nhanh nhất mà vẫn đủ bộ nhớ.</translation>
    </message>
    <message>
        <source>Keep the experts of this many layers in RAM.</source>
        <translation>Giữ expert của chừng này layer trong RAM.</translation>
    </message>
    <message>
        <source>Each GPU&apos;s share of the layers. By default it follows usable memory.</source>
        <translation>Tỷ lệ layer của từng GPU. Mặc định chia theo bộ nhớ khả dụng.</translation>
    </message>
    <message>
        <source>The kind and size of system RAM, or custom:64GiB:50.</source>
        <translation>Loại và dung lượng RAM hệ thống, hoặc custom:64GiB:50.</translation>
    </message>
    <message>
        <source>CUDA, ROCm, Metal, Vulkan or SYCL. By default, the vendor&apos;s own.</source>
        <translation>CUDA, ROCm, Metal, Vulkan hoặc SYCL. Mặc định là backend của hãng.</translation>
    </message>
    <message>
        <source>GPUs that share each layer under vLLM. It must divide the heads.</source>
        <translation>Số GPU cùng chia mỗi layer trong vLLM. Số head phải chia hết cho số này.</translation>
    </message>
    <message>
        <source>The share of each GPU that vLLM takes.</source>
        <translation>Tỷ lệ bộ nhớ mỗi GPU mà vLLM chiếm.</translation>
    </message>
    <message>
        <source>The most sequences that vLLM runs at once.</source>
        <translation>Số chuỗi tối đa mà vLLM chạy cùng lúc.</translation>
    </message>
    <message>
        <source>The share of usable memory to keep free.</source>
        <translation>Tỷ lệ bộ nhớ khả dụng cần để trống.</translation>
    </message>
    <message>
        <source>Overhead on each GPU, in place of the estimate.</source>
        <translation>Overhead trên mỗi GPU, thay cho số ước tính.</translation>
    </message>
    <message>
        <source>Older macOS gives the GPU a smaller share of the memory.</source>
        <translation>macOS đời cũ dành cho GPU phần bộ nhớ nhỏ hơn.</translation>
    </message>
    <message>
        <source>The unified memory that the GPU may use, if you have changed the limit.</source>
        <translation>Bộ nhớ hợp nhất mà GPU được dùng, nếu bạn đã đổi giới hạn.</translation>
    </message>
    <message>
        <source>A vision projector: its file, or an estimate from the model&apos;s config.</source>
        <translation>Projector thị giác: dùng tệp của nó, hoặc ước tính từ config của mô hình.</translation>
    </message>
    <message>
        <source>A small model for speculative decoding.</source>
        <translation>Mô hình nhỏ dùng cho speculative decoding.</translation>
    </message>
    <message>
        <source>The draft model&apos;s quant.</source>
        <translation>Quant của mô hình nháp.</translation>
    </message>
    <message>
        <source>Start from this pinned scenario of the plan, counting from 1.</source>
        <translation>Bắt đầu từ kịch bản đã ghim này của phương án, đếm từ 1.</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Phần cứng</translation>
    </message>
    <message>
        <source>Offload</source>
        <translation>Sang RAM</translation>
    </message>
    <message>
        <source>Context length</source>
        <translation>Độ dài context</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>KV type</source>
        <translation>Kiểu KV</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Dự kiến</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Thấp</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Cao</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Trần</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Kết luận</translation>
    </message>
    <message>
        <source>Largest context</source>
        <translation>Context tối đa</translation>
    </message>
    <message>
        <source>Mean Δp, %</source>
        <translation>Δp TB, %</translation>
    </message>
    <message>
        <source>Quality measured on</source>
        <translation>Chất lượng đo trên</translation>
    </message>
    <message>
        <source>%1 context</source>
        <translation>context %1</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>batch %1</translation>
    </message>
    <message>
        <source>%1 KV cache</source>
        <translation>KV cache %1</translation>
    </message>
    <message>
        <source>no flash attention</source>
        <translation>tắt flash attention</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tổng</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Công suất</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Giá</translation>
    </message>
    <message>
        <source>your price</source>
        <translation>giá của bạn</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Tham số</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Tham số active</translation>
    </message>
    <message>
        <source>Trained context</source>
        <translation>Context huấn luyện</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Bộ nhớ</translation>
    </message>
    <message>
        <source>Overhead, estimated</source>
        <translation>Overhead (ước tính)</translation>
    </message>
    <message>
        <source>Vision projector</source>
        <translation>Projector thị giác</translation>
    </message>
    <message>
        <source>Draft model</source>
        <translation>Mô hình nháp</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Dự đoán</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Sai số</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Đo được</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>A speed above the ceiling is not plain decoding. It may be speculative decoding, a prompt rate, or a total over several users.</source>
        <translation>Tốc độ vượt trần lý thuyết không phải giải mã thông thường. Có thể đó là speculative decoding, tốc độ xử lý prompt, hoặc tổng của nhiều người dùng.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 trên %2</translation>
    </message>
    <message>
        <source>inexact model</source>
        <translation>mô hình ước tính</translation>
    </message>
    <message>
        <source>Custom GPU (%1, %2 GB/s)</source>
        <translation>GPU tùy chỉnh (%1, %2 GB/s)</translation>
    </message>
    <message>
        <source>%1 RAM at %2 GB/s</source>
        <translation>%1 RAM ở %2 GB/s</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) in RAM</source>
        <translation>
            <numerusform>%n layer trong RAM</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>experts of %n layer(s) in RAM</source>
        <translation>
            <numerusform>expert của %n layer trong RAM</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>Bộ nhớ hợp nhất</translation>
    </message>
    <message>
        <source>generic engine</source>
        <translation>engine chung</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Chạy được</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Sát giới hạn</translation>
    </message>
    <message>
        <source>Too big</source>
        <translation>Không đủ bộ nhớ</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Máy bàn</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>Laptop</translation>
    </message>
    <message>
        <source>Workstation</source>
        <translation>Máy trạm</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>Trung tâm dữ liệu</translation>
    </message>
    <message>
        <source>My GPUs</source>
        <translation>GPU của tôi</translation>
    </message>
    <message>
        <source>reading the weights</source>
        <translation>việc đọc trọng số</translation>
    </message>
    <message>
        <source>attention over the KV cache</source>
        <translation>attention trên KV cache</translation>
    </message>
    <message>
        <source>reading from system RAM</source>
        <translation>việc đọc RAM hệ thống</translation>
    </message>
    <message>
        <source>arithmetic and dequantization</source>
        <translation>tính toán và giải lượng tử</translation>
    </message>
    <message>
        <source>the fixed cost of each layer</source>
        <translation>chi phí cố định của mỗi layer</translation>
    </message>
    <message>
        <source>traffic between the GPUs</source>
        <translation>truyền dữ liệu giữa các GPU</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 tham số</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n layer</numerusform>
        </translation>
    </message>
    <message>
        <source>trained for %1</source>
        <translation>context gốc %1</translation>
    </message>
    <message>
        <source>These numbers are too large to calculate with.</source>
        <translation>Các số này quá lớn, không tính được.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Không đọc được tệp: %1.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1. Any earlier version of it is unchanged.</source>
        <translation>Không ghi được tệp: %1. Bản cũ của tệp, nếu có, vẫn nguyên vẹn.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Tệp rỗng.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>Tệp lớn hơn giới hạn %1.</translation>
    </message>
    <message>
        <source>This is a web page (HTML), not the file itself. Use the page&apos;s download or raw link.</source>
        <translation>Đây là trang web (HTML), không phải tệp. Hãy dùng liên kết tải xuống hoặc raw của trang.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Fetch it with git lfs pull.</source>
        <translation>Đây là con trỏ Git LFS, không phải tệp. Hãy tải bằng git lfs pull.</translation>
    </message>
    <message>
        <source>This is not valid JSON: it is damaged or cut off at line %1.</source>
        <translation>JSON không hợp lệ: bị hỏng hoặc bị cắt ở dòng %1.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSON lồng sâu quá %1 cấp.</translation>
    </message>
    <message>
        <source>This is neither a model&apos;s config.json nor a GGUF file.</source>
        <translation>Đây không phải config.json của mô hình, cũng không phải tệp GGUF.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Thiếu %1.</translation>
    </message>
    <message>
        <source>%1 holds the wrong kind of value.</source>
        <translation>%1 chứa sai kiểu giá trị.</translation>
    </message>
    <message>
        <source>%1 lists fewer layers than the model has: %2.</source>
        <translation>%1 chỉ liệt kê %2 layer, ít hơn số layer của mô hình.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1 nằm ngoài phạm vi: phải từ %2 đến %3.</translation>
    </message>
    <message>
        <source>%1 cannot take “%2”. Write it like this: %3.</source>
        <translation>%1 không nhận “%2”. Hãy viết như sau: %3.</translation>
    </message>
    <message>
        <source>%1: “%2” is unknown. The nearest are: %3.</source>
        <translation>%1: không có “%2”. Gần nhất là: %3.</translation>
    </message>
    <message>
        <source>%1 is needed as well.</source>
        <translation>Cần thêm %1.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>Không thể dùng %1 cùng với %2.</translation>
    </message>
    <message>
        <source>RigFit cannot size %1: it keeps its context in a way that RigFit does not model.</source>
        <translation>RigFit không tính được %1: mô hình này lưu context theo cách mà RigFit chưa mô phỏng.</translation>
    </message>
    <message>
        <source>The file ends inside its header: it is truncated, or the download is incomplete.</source>
        <translation>Tệp kết thúc giữa phần header: tệp bị cắt cụt hoặc chưa tải xong.</translation>
    </message>
    <message>
        <source>The header is damaged: it gives an impossible length or type at “%1”.</source>
        <translation>Header bị hỏng: độ dài hoặc kiểu tại “%1” không hợp lệ.</translation>
    </message>
    <message>
        <source>GGUF version %1 is not supported. RigFit reads little-endian versions 2 and 3.</source>
        <translation>Không hỗ trợ GGUF phiên bản %1. RigFit đọc phiên bản 2 và 3, little-endian.</translation>
    </message>
    <message>
        <source>The file claims more tensors than the limit of %1.</source>
        <translation>Tệp khai báo số tensor vượt giới hạn %1.</translation>
    </message>
    <message>
        <source>The file claims more metadata keys than the limit of %1.</source>
        <translation>Tệp khai báo số khóa metadata vượt giới hạn %1.</translation>
    </message>
    <message>
        <source>The model is split into shards, and %1 is missing.</source>
        <translation>Mô hình được chia thành nhiều phần, và đang thiếu %1.</translation>
    </message>
    <message>
        <source>The shards do not make up one model. Keep them together, under their original names.</source>
        <translation>Các phần không ghép thành một mô hình. Hãy để chúng cùng một chỗ và giữ nguyên tên.</translation>
    </message>
    <message>
        <source>This is a vision projector (mmproj). Choose its model first, and add this to it.</source>
        <translation>Đây là projector thị giác (mmproj). Hãy chọn mô hình của nó trước, rồi thêm tệp này.</translation>
    </message>
    <message>
        <source>This is not a vision projector (mmproj) file.</source>
        <translation>Đây không phải tệp projector thị giác (mmproj).</translation>
    </message>
    <message>
        <source>This model describes no vision tower that RigFit can estimate. Give its mmproj file.</source>
        <translation>Mô hình này không mô tả bộ mã hóa ảnh nào mà RigFit ước tính được. Hãy cung cấp tệp mmproj.</translation>
    </message>
    <message>
        <source>%2 cannot load the quant %1. Choose another quant or engine.</source>
        <translation>%2 không nạp được quant %1. Hãy chọn quant hoặc engine khác.</translation>
    </message>
    <message>
        <source>%2 has no cache of type %1. Choose another type or engine.</source>
        <translation>%2 không có cache kiểu %1. Hãy chọn kiểu hoặc engine khác.</translation>
    </message>
    <message>
        <source>A quantized V cache needs flash attention. Turn it on, or use f16 for V.</source>
        <translation>V cache lượng tử hóa cần flash attention. Hãy bật nó, hoặc dùng f16 cho V.</translation>
    </message>
    <message>
        <source>This model keeps K and V in one latent cache (MLA), so llama.cpp needs the same type for both.</source>
        <translation>Mô hình này giữ K và V trong một latent cache chung (MLA), nên llama.cpp cần K và V cùng kiểu.</translation>
    </message>
    <message>
        <source>This is not a %1 file.</source>
        <translation>Đây không phải tệp %1.</translation>
    </message>
    <message>
        <source>A newer RigFit wrote this file (format version %1). Update RigFit to open it.</source>
        <translation>Tệp này do bản RigFit mới hơn ghi (định dạng phiên bản %1). Hãy cập nhật RigFit để mở.</translation>
    </message>
    <message>
        <source>The log has no memory lines. Recent llama-server prints them only when started with -lv 4.</source>
        <translation>Log không có dòng nào về bộ nhớ. llama-server bản mới chỉ in chúng khi chạy với -lv 4.</translation>
    </message>
    <message>
        <source>This measured a model of %1B parameters, but the plan&apos;s has %2B. Choose that model first.</source>
        <translation>Số đo này là của mô hình %1B tham số, còn mô hình trong phương án có %2B. Hãy chọn đúng mô hình trước.</translation>
    </message>
    <message>
        <source>This file is damaged, newer or not a plan, so RigFit will not overwrite it. Choose another name.</source>
        <translation>Tệp này bị hỏng, mới hơn hoặc không phải phương án, nên RigFit không ghi đè. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>“%1” is not a Hugging Face id or address. An id looks like Qwen/Qwen3-8B.</source>
        <translation>“%1” không phải ID hay địa chỉ Hugging Face. ID có dạng Qwen/Qwen3-8B.</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, so RigFit makes no requests.</source>
        <translation>HF_HUB_OFFLINE đang bật nên RigFit không gửi yêu cầu nào.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the connection and the proxy, or set a mirror.</source>
        <translation>Không kết nối được tới %1. Hãy kiểm tra mạng và proxy, hoặc đặt mirror.</translation>
    </message>
    <message>
        <source>The server stopped answering. Try again, or set a mirror.</source>
        <translation>Máy chủ ngừng phản hồi. Hãy thử lại, hoặc đặt mirror.</translation>
    </message>
    <message>
        <source>The connection was cut before the answer was whole. Try again.</source>
        <translation>Kết nối bị ngắt trước khi nhận đủ dữ liệu. Hãy thử lại.</translation>
    </message>
    <message>
        <source>This repository is gated. Accept its terms on Hugging Face, and set HF_TOKEN. The token is never sent to a mirror set here.</source>
        <translation>Kho này bị giới hạn truy cập. Hãy chấp nhận điều khoản trên Hugging Face và đặt HF_TOKEN. Token không bao giờ được gửi tới mirror đặt ở đây.</translation>
    </message>
    <message>
        <source>There is no such repository, revision or file, or it is private.</source>
        <translation>Không có kho, phiên bản hay tệp này, hoặc nó ở chế độ riêng tư.</translation>
    </message>
    <message>
        <source>The server refused your Hugging Face token. Check HF_TOKEN.</source>
        <translation>Máy chủ từ chối token Hugging Face của bạn. Hãy kiểm tra HF_TOKEN.</translation>
    </message>
    <message>
        <source>Too many requests. Try again in %1 seconds.</source>
        <translation>Quá nhiều yêu cầu. Hãy thử lại sau %1 giây.</translation>
    </message>
    <message>
        <source>The server gave an answer that RigFit cannot use (HTTP %1).</source>
        <translation>Máy chủ trả về phản hồi mà RigFit không dùng được (HTTP %1).</translation>
    </message>
    <message>
        <source>The server redirected in a loop, or to an insecure address.</source>
        <translation>Máy chủ chuyển hướng vòng lặp, hoặc tới địa chỉ không an toàn.</translation>
    </message>
    <message>
        <source>This repository has neither a config.json nor a GGUF file.</source>
        <translation>Kho này không có config.json hay tệp GGUF nào.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Đã hủy.</translation>
    </message>
    <message>
        <source>A typed-in model is an estimate: plain attention on every layer, and Llama 3.1 8B&apos;s bits per weight for a mix.</source>
        <translation>Mô hình nhập tay chỉ là ước tính: coi mọi layer là attention thường, và quant hỗn hợp lấy số bit mỗi trọng số của Llama 3.1 8B.</translation>
    </message>
    <message>
        <source>The architecture %1 is unfamiliar. The file&apos;s weights are exact, but the cache is assumed from its head counts.</source>
        <translation>RigFit chưa biết kiến trúc %1. Dung lượng trọng số là chính xác, còn cache được suy ra từ số head.</translation>
    </message>
    <message>
        <source>The file has a tensor type newer than RigFit. Those tensors were sized from their offsets.</source>
        <translation>Tệp có kiểu tensor mới hơn RigFit. Các tensor đó được tính theo offset.</translation>
    </message>
    <message>
        <source>The model has an image or audio tower that is not counted. Open its folder for the real size.</source>
        <translation>Mô hình có bộ mã hóa ảnh hoặc âm thanh chưa được tính. Hãy mở thư mục của nó để có dung lượng thật.</translation>
    </message>
    <message>
        <source>llama.cpp has recipes of its own for %1, so the weights may be off by up to 9%.</source>
        <translation>llama.cpp có công thức riêng cho %1, nên trọng số có thể lệch tới 9%.</translation>
    </message>
    <message>
        <source>llama.cpp ignores this model&apos;s sliding window of %1 tokens, and caches the whole context.</source>
        <translation>llama.cpp bỏ qua cửa sổ trượt %1 token của mô hình này và cache toàn bộ context.</translation>
    </message>
    <message>
        <source>%1 has no effect under %2.</source>
        <translation>%1 không có tác dụng với %2.</translation>
    </message>
    <message>
        <source>The model has no known experts to keep in RAM.</source>
        <translation>Mô hình không có expert nào đã biết để giữ trong RAM.</translation>
    </message>
    <message>
        <source>The tensor split does not have one share for each GPU. A GPU without one gets no layers.</source>
        <translation>Tensor split không có đúng một phần cho mỗi GPU. GPU không có phần sẽ không nhận layer nào.</translation>
    </message>
    <message>
        <source>This machine has one memory, so offloading gains nothing and is ignored.</source>
        <translation>Máy này chỉ có một bộ nhớ chung, nên việc chuyển sang RAM không có lợi và được bỏ qua.</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 không chạy trên %2.</translation>
    </message>
    <message>
        <source>vLLM would not start with that much of the GPU taken, so the plan uses a utilization of %1.</source>
        <translation>vLLM sẽ không khởi động khi GPU đã bị chiếm chừng đó, nên phương án dùng mức sử dụng %1.</translation>
    </message>
    <message>
        <source>The batch is larger than max-num-seqs, so some sequences will wait.</source>
        <translation>Batch lớn hơn max-num-seqs nên một số chuỗi sẽ phải chờ.</translation>
    </message>
    <message>
        <source>Weights and overhead take %1 of vLLM&apos;s budget of %2 on each GPU, which leaves no KV pool for %3 context.</source>
        <translation>Trọng số và overhead chiếm %1 trong khi ngân sách của vLLM trên mỗi GPU là %2, nên không còn KV pool cho context %3.</translation>
    </message>
    <message>
        <source>The KV pool of %1 on each GPU holds %2 sequences of %3 context, for a batch of %4.</source>
        <translation>KV pool %1 trên mỗi GPU chứa được %2 chuỗi với context %3, cho batch %4.</translation>
    </message>
    <message>
        <source>some quality, not measured</source>
        <translation>giảm chất lượng, chưa đo</translation>
    </message>
    <message>
        <source>KLD from %1 to %2 on %3</source>
        <translation>KLD từ %1 lên %2 trên %3</translation>
    </message>
    <message>
        <source>Recommended: %1. It is the best quant of at least 4 bits that fits.</source>
        <translation>Đề xuất: %1. Đây là quant tốt nhất từ 4 bit trở lên mà vẫn chạy được.</translation>
    </message>
    <message>
        <source>Recommended: %1 on %2. No 4-bit quant fits this rig.</source>
        <translation>Đề xuất: %1 trên %2. Cấu hình này không chạy được quant 4 bit nào.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 usable at %4 context, with %5 to spare.</source>
        <translation>%1: dùng %2 trên %3 khả dụng ở context %4, còn dư %5.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 usable at %4 context. Only %5 is left, less than the headroom.</source>
        <translation>%1: dùng %2 trên %3 khả dụng ở context %4. Chỉ còn %5, ít hơn mức dự phòng.</translation>
    </message>
    <message>
        <source>%1 overflows by %5: it needs %2 at %4 context, and has %3 usable.</source>
        <translation>%1 thiếu %5: cần %2 ở context %4, nhưng chỉ có %3 khả dụng.</translation>
    </message>
    <message>
        <source>This assumes %1.</source>
        <translation>Giả định có %1.</translation>
    </message>
    <message>
        <source>No context fits with the headroom free.</source>
        <translation>Không mức context nào còn đủ dự phòng.</translation>
    </message>
    <message>
        <source>Largest context: %1, limited by memory.</source>
        <translation>Context tối đa: %1, do bộ nhớ giới hạn.</translation>
    </message>
    <message>
        <source>Largest context: %1, all that the model was trained for.</source>
        <translation>Context tối đa: %1, bằng mức mô hình được huấn luyện.</translation>
    </message>
    <message>
        <source>Largest context: %1, the most that RigFit plans for.</source>
        <translation>Context tối đa: %1, mức cao nhất mà RigFit tính.</translation>
    </message>
    <message>
        <source>About %1 tok/s (likely %2; theoretical ceiling %3).</source>
        <translation>Khoảng %1 tok/s (thường %2; trần lý thuyết %3).</translation>
    </message>
    <message>
        <source>About %1 tok/s for each user (likely %2; theoretical ceiling %3), %4 in total.</source>
        <translation>Khoảng %1 tok/s mỗi người dùng (thường %2; trần lý thuyết %3), tổng cộng %4.</translation>
    </message>
    <message>
        <source>Calibrated ×%1 by your measurements.</source>
        <translation>Đã hiệu chỉnh ×%1 theo số đo của bạn.</translation>
    </message>
    <message>
        <source>Use a %1 KV cache</source>
        <translation>Dùng KV cache %1</translation>
    </message>
    <message>
        <source>Reduce the context to %1</source>
        <translation>Giảm context còn %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Giữ %1</translation>
    </message>
    <message>
        <source>Place the layers automatically</source>
        <translation>Tự động xếp các layer</translation>
    </message>
    <message numerus="yes">
        <source>Use %n GPU(s)</source>
        <translation>
            <numerusform>Dùng %n GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Chuyển sang %1</translation>
    </message>
    <message>
        <source>about %1 tok/s</source>
        <translation>khoảng %1 tok/s</translation>
    </message>
    <message>
        <source>No single change makes it fit. %1 would need %2 of usable memory.</source>
        <translation>Chỉ đổi một thứ thì không đủ để chạy. %1 cần %2 bộ nhớ khả dụng.</translation>
    </message>
    <message>
        <source>Nothing to recommend at %1 or below.</source>
        <translation>Không có gì để đề xuất từ %1 trở xuống.</translation>
    </message>
    <message>
        <source>For any other model it is only %1&apos;s ranking. The loss differs by model: Q2_K raises the perplexity of Llama 2 7B by 10.8%, and of Llama 3 8B by 56.5%.</source>
        <translation>Với mô hình khác, đây chỉ là thứ hạng trên %1. Mức suy giảm tùy mô hình: Q2_K làm perplexity của Llama 2 7B tăng 10,8%, còn của Llama 3 8B tăng 56,5%.</translation>
    </message>
    <message>
        <source>* Measured with an importance matrix.</source>
        <translation>* Đo với importance matrix.</translation>
    </message>
    <message>
        <source>A layer split adds memory, not bandwidth. Tensor parallelism under vLLM adds both.</source>
        <translation>Chia theo layer chỉ thêm bộ nhớ, không thêm băng thông. Tensor parallel trong vLLM thêm cả hai.</translation>
    </message>
    <message>
        <source>This plan does not fit, so the command will run out of memory.</source>
        <translation>Phương án này không đủ bộ nhớ, nên lệnh sẽ báo hết bộ nhớ.</translation>
    </message>
    <message>
        <source>Replace %1 with the path or id of your own download.</source>
        <translation>Hãy thay %1 bằng đường dẫn hoặc ID của bản bạn tải về.</translation>
    </message>
    <message>
        <source>Ollama has no setting for %1, so it will not match this plan. Use llama-server.</source>
        <translation>Ollama không có thiết lập cho %1 nên sẽ không khớp phương án này. Hãy dùng llama-server.</translation>
    </message>
    <message>
        <source>parameters × bits per weight / 8, summed tensor by tensor</source>
        <translation>số tham số × bit mỗi trọng số / 8, cộng theo từng tensor</translation>
    </message>
    <message>
        <source>All %1 experts take memory; a token reads %2 of them.</source>
        <translation>Cả %1 expert đều chiếm bộ nhớ; mỗi token đọc %2 trong số đó.</translation>
    </message>
    <message>
        <source>vLLM also loads the vision tower: %1 in all.</source>
        <translation>vLLM còn nạp cả bộ mã hóa ảnh: tổng cộng %1.</translation>
    </message>
    <message>
        <source>%1 goes to the GPUs and %2 to RAM, where llama.cpp always keeps the token table.</source>
        <translation>%1 nằm trên GPU và %2 nằm trong RAM, nơi llama.cpp luôn giữ bảng embedding.</translation>
    </message>
    <message>
        <source>layers × KV heads × (key size + value size) × bytes × tokens × caches, for each kind of layer</source>
        <translation>số layer × số KV head × (cỡ key + cỡ value) × số byte × số token × số cache, cho từng loại layer</translation>
    </message>
    <message>
        <source>Full attention</source>
        <translation>Attention đầy đủ</translation>
    </message>
    <message>
        <source>Window of %1</source>
        <translation>Cửa sổ %1</translation>
    </message>
    <message>
        <source>Latent attention (MLA)</source>
        <translation>Latent attention (MLA)</translation>
    </message>
    <message>
        <source>As the engine lays it out, with its padding: %1</source>
        <translation>Theo cách engine bố trí, kể cả padding: %1</translation>
    </message>
    <message>
        <source>Recurrent state, which does not grow with the context: %1</source>
        <translation>Trạng thái hồi quy, không tăng theo context: %1</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>max(1.2 GB, 7% of the weights) on each device</source>
        <translation>max(1,2 GB; 7% trọng số) trên mỗi thiết bị</translation>
    </message>
    <message>
        <source>your figure, on each GPU</source>
        <translation>con số của bạn, trên mỗi GPU</translation>
    </message>
    <message>
        <source>activation peak + graphs and other memory outside PyTorch</source>
        <translation>đỉnh activation + graph và bộ nhớ khác ngoài PyTorch</translation>
    </message>
    <message>
        <source>compute buffer + the runtime&apos;s own context</source>
        <translation>bộ đệm tính toán + phần riêng của runtime</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>Bộ nhớ khả dụng</translation>
    </message>
    <message>
        <source>what the runtime can allocate × utilization</source>
        <translation>phần runtime cấp phát được × mức sử dụng</translation>
    </message>
    <message>
        <source>what the runtime can allocate − what is already in use</source>
        <translation>phần runtime cấp phát được − phần đã bị chiếm</translation>
    </message>
    <message>
        <source>(usable − weights − overhead) / cache of one sequence ≥ batch</source>
        <translation>(khả dụng − trọng số − overhead) / cache của một chuỗi ≥ batch</translation>
    </message>
    <message>
        <source>weights + KV cache + overhead ≤ usable − %1 headroom, on the fullest device</source>
        <translation>trọng số + KV cache + overhead ≤ khả dụng − %1 dự phòng, trên thiết bị đầy nhất</translation>
    </message>
    <message>
        <source>Theoretical ceiling</source>
        <translation>Trần lý thuyết</translation>
    </message>
    <message>
        <source>memory bandwidth / (active weights + KV cache read in one step)</source>
        <translation>băng thông VRAM / (trọng số active + KV cache đọc trong một bước)</translation>
    </message>
    <message>
        <source>The bandwidth is the mean over all bytes, each read at the speed of the memory that holds it.</source>
        <translation>Băng thông là trung bình trên mọi byte, mỗi byte được đọc ở tốc độ của bộ nhớ chứa nó.</translation>
    </message>
    <message>
        <source>Expected speed</source>
        <translation>Tốc độ dự kiến</translation>
    </message>
    <message>
        <source>1 / the sum of these times, whose constants are fitted to published measurements</source>
        <translation>1 / tổng các thời gian sau, với hằng số khớp theo các số đo đã công bố</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>chính xác</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>ước tính</translation>
    </message>
    <message>
        <source>assumed; change it under Advanced</source>
        <translation>giả định; đổi trong mục Nâng cao</translation>
    </message>
    <message>
        <source>as you gave it</source>
        <translation>do bạn nhập</translation>
    </message>
    <message>
        <source>%1 is %2: %3.</source>
        <translation>%1 là %2: %3.</translation>
    </message>
    <message>
        <source>A plan fits when %1 of usable memory stays free.</source>
        <translation>Phương án được coi là chạy được khi còn trống %1 bộ nhớ khả dụng.</translation>
    </message>
    <message>
        <source>Allocation follows %1.</source>
        <translation>Cách cấp phát theo %1.</translation>
    </message>
    <message>
        <source>Device figures are from Wikipedia (CC BY-SA 4.0) and other public tables and logs.</source>
        <translation>Số liệu thiết bị lấy từ Wikipedia (CC BY-SA 4.0) cùng các bảng và log công khai khác.</translation>
    </message>
    <message>
        <source>Speeds are fitted to measurements published by the llama.cpp community and others.</source>
        <translation>Tốc độ được khớp theo số đo do cộng đồng llama.cpp và những người khác công bố.</translation>
    </message>
    <message>
        <source>Made with RigFit %1, whose documentation credits each source.</source>
        <translation>Tạo bằng RigFit %1; tài liệu của nó ghi rõ từng nguồn.</translation>
    </message>
    <message>
        <source>Copy chart</source>
        <translation>Sao chép biểu đồ</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>Lưu biểu đồ…</translation>
    </message>
    <message>
        <source>Automatic placement</source>
        <translation>Tự động xếp layer</translation>
    </message>
    <message>
        <source>Layers on GPU</source>
        <translation>Số layer trên GPU</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Expert layers in RAM</source>
        <translation>Layer expert trong RAM</translation>
    </message>
    <message>
        <source>Tensor split</source>
        <translation>Tensor split</translation>
    </message>
    <message>
        <source>Kind of RAM</source>
        <translation>Loại RAM</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Khác</translation>
    </message>
    <message>
        <source>RAM speed (GB/s)</source>
        <translation>Tốc độ RAM (GB/s)</translation>
    </message>
    <message>
        <source>Older macOS (before 26)</source>
        <translation>macOS cũ (trước 26)</translation>
    </message>
    <message>
        <source>GPU limit (%1)</source>
        <translation>Giới hạn GPU (%1)</translation>
    </message>
    <message>
        <source>In use (%1)</source>
        <translation>Đã dùng (%1)</translation>
    </message>
    <message>
        <source>Headroom (%)</source>
        <translation>Dự phòng (%)</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>The vendor&apos;s own</source>
        <translation>Của hãng</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Micro-batch</translation>
    </message>
    <message>
        <source>Flash attention</source>
        <translation>Flash attention</translation>
    </message>
    <message>
        <source>Unified KV cache</source>
        <translation>KV cache hợp nhất</translation>
    </message>
    <message>
        <source>Full cache for window layers</source>
        <translation>Cache đầy đủ cho layer cửa sổ</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Tensor parallel</translation>
    </message>
    <message>
        <source>GPU utilization</source>
        <translation>Tỷ lệ dùng VRAM</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>From the config</source>
        <translation>Từ config</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Từ tệp…</translation>
    </message>
    <message>
        <source>Draft&apos;s quant</source>
        <translation>Quant mô hình nháp</translation>
    </message>
    <message>
        <source>Add a config.json or GGUF file…</source>
        <translation>Thêm config.json hoặc tệp GGUF…</translation>
    </message>
    <message>
        <source>Add a model&apos;s folder…</source>
        <translation>Thêm thư mục mô hình…</translation>
    </message>
    <message>
        <source>Add from Hugging Face…</source>
        <translation>Thêm từ Hugging Face…</translation>
    </message>
    <message>
        <source>Type in a model…</source>
        <translation>Nhập tay một mô hình…</translation>
    </message>
    <message>
        <source>Rename this model…</source>
        <translation>Đổi tên mô hình này…</translation>
    </message>
    <message>
        <source>Remove this model…</source>
        <translation>Xóa mô hình này…</translation>
    </message>
    <message>
        <source>Add, rename or remove models</source>
        <translation>Thêm, đổi tên hoặc xóa mô hình</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>Thêm mô hình</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Remove %1 from your models? Its files are not touched.</source>
        <translation>Xóa %1 khỏi danh sách mô hình của bạn? Các tệp của nó vẫn được giữ nguyên.</translation>
    </message>
    <message>
        <source>Add a GPU</source>
        <translation>Thêm GPU</translation>
    </message>
    <message>
        <source>Custom GPU…</source>
        <translation>GPU tùy chỉnh…</translation>
    </message>
    <message>
        <source>Remove this custom GPU from the list</source>
        <translation>Xóa GPU tùy chỉnh này khỏi danh sách</translation>
    </message>
    <message>
        <source>No GPU (RAM only)</source>
        <translation>Không GPU (chỉ RAM)</translation>
    </message>
    <message>
        <source>%1 usable</source>
        <translation>%1 khả dụng</translation>
    </message>
    <message>
        <source>Number of these GPUs</source>
        <translation>Số GPU loại này</translation>
    </message>
    <message>
        <source>Detecting…</source>
        <translation>Đang nhận diện…</translation>
    </message>
    <message>
        <source>as in the file</source>
        <translation>như trong tệp</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 bit</translation>
    </message>
    <message>
        <source>Batch (concurrent requests)</source>
        <translation>Batch (số request đồng thời)</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Nâng cao</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Type in a model</source>
        <translation>Nhập tay một mô hình</translation>
    </message>
    <message>
        <source>My model</source>
        <translation>Mô hình của tôi</translation>
    </message>
    <message>
        <source>Parameters, in billions</source>
        <translation>Số tham số (tỷ)</translation>
    </message>
    <message>
        <source>Active parameters, in billions</source>
        <translation>Tham số active (tỷ)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Số layer</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>Số KV head</translation>
    </message>
    <message>
        <source>Head size</source>
        <translation>Kích thước head</translation>
    </message>
    <message>
        <source>This gives an estimate. For exact sizes, open the model&apos;s config.json or GGUF file.</source>
        <translation>Cách này chỉ cho số ước tính. Để có dung lượng chính xác, hãy mở config.json hoặc tệp GGUF của mô hình.</translation>
    </message>
    <message>
        <source>Custom GPU</source>
        <translation>GPU tùy chỉnh</translation>
    </message>
    <message>
        <source>My GPU</source>
        <translation>GPU của tôi</translation>
    </message>
    <message>
        <source>Usable memory (%1)</source>
        <translation>Bộ nhớ khả dụng (%1)</translation>
    </message>
    <message>
        <source>Memory bandwidth (GB/s)</source>
        <translation>Băng thông VRAM (GB/s)</translation>
    </message>
    <message>
        <source>FP32 rate (TFLOPS)</source>
        <translation>Hiệu năng FP32 (TFLOPS)</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Không rõ</translation>
    </message>
    <message>
        <source>A card sold as 24 GB has 24 GiB, of which the driver keeps about 0.5. Without the FP32 rate, the range of speeds is wider.</source>
        <translation>Card ghi 24 GB có 24 GiB, trong đó driver giữ khoảng 0,5. Nếu thiếu hiệu năng FP32, khoảng tốc độ sẽ rộng hơn.</translation>
    </message>
    <message>
        <source>Rename the model</source>
        <translation>Đổi tên mô hình</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>PNG scale</source>
        <translation>Tỷ lệ PNG</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Lưu biểu đồ</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Nội dung</translation>
    </message>
    <message>
        <source>Speed against context</source>
        <translation>Tốc độ theo context</translation>
    </message>
    <message>
        <source>Comparison of the ticked quants</source>
        <translation>So sánh các quant đã chọn</translation>
    </message>
    <message>
        <source>Pinned scenarios</source>
        <translation>Kịch bản đã ghim</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Lưu thành</translation>
    </message>
    <message>
        <source>RigFit plans</source>
        <translation>Phương án RigFit</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>Thêm từ Hugging Face</translation>
    </message>
    <message>
        <source>Id or address</source>
        <translation>ID hoặc địa chỉ</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Mirror</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>None: use HF_ENDPOINT or huggingface.co</source>
        <translation>Để trống: dùng HF_ENDPOINT hoặc huggingface.co</translation>
    </message>
    <message>
        <source>Only the config or the file&apos;s header is fetched, never the weights.</source>
        <translation>Chỉ tải config hoặc header của tệp, không bao giờ tải trọng số.</translation>
    </message>
    <message>
        <source>Listing the files…</source>
        <translation>Đang liệt kê tệp…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>Đang đọc mô hình…</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Tra cứu</translation>
    </message>
    <message>
        <source>Open a plan or a model</source>
        <translation>Mở phương án hoặc mô hình</translation>
    </message>
    <message>
        <source>Plans and models</source>
        <translation>Phương án và mô hình</translation>
    </message>
    <message>
        <source>This plan has unsaved changes. Save them?</source>
        <translation>Phương án này có thay đổi chưa lưu. Lưu lại không?</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Giả định</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Nguồn</translation>
    </message>
    <message>
        <source>Context length (tokens)</source>
        <translation>Độ dài context (token)</translation>
    </message>
    <message>
        <source>KV cache and state</source>
        <translation>KV cache và trạng thái</translation>
    </message>
    <message>
        <source>Memory (%1)</source>
        <translation>Bộ nhớ (%1)</translation>
    </message>
    <message>
        <source>Usable: %1</source>
        <translation>Khả dụng: %1</translation>
    </message>
    <message>
        <source>Quality against size of %1</source>
        <translation>Chất lượng theo dung lượng của %1</translation>
    </message>
    <message>
        <source>Weights (%1)</source>
        <translation>Trọng số (%1)</translation>
    </message>
    <message>
        <source>KL divergence (lower is better)</source>
        <translation>Phân kỳ KL (càng thấp càng tốt)</translation>
    </message>
    <message>
        <source>No quality was measured for these quants.</source>
        <translation>Chưa có số đo chất lượng cho các quant này.</translation>
    </message>
    <message>
        <source>For other models this is only a ranking.</source>
        <translation>Với mô hình khác, đây chỉ là thứ hạng.</translation>
    </message>
    <message>
        <source>Speed against price for %1</source>
        <translation>Tốc độ theo giá cho %1</translation>
    </message>
    <message>
        <source>Price (%1)</source>
        <translation>Giá (%1)</translation>
    </message>
    <message>
        <source>Expected speed for each user (tok/s)</source>
        <translation>Tốc độ dự kiến mỗi người dùng (tok/s)</translation>
    </message>
    <message>
        <source>Decoding speed (tok/s)</source>
        <translation>Tốc độ giải mã (tok/s)</translation>
    </message>
    <message>
        <source>All users together</source>
        <translation>Tổng mọi người dùng</translation>
    </message>
    <message>
        <source>Your measurement</source>
        <translation>Số đo của bạn</translation>
    </message>
    <message>
        <source>%1 tok/s at %2 context</source>
        <translation>%1 tok/s ở context %2</translation>
    </message>
    <message>
        <source>not plain decoding</source>
        <translation>không phải giải mã thường</translation>
    </message>
    <message>
        <source>Measured by %1</source>
        <translation>Do %1 đo</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Khoảng thường gặp</translation>
    </message>
    <message>
        <source>Does not fit at any context</source>
        <translation>Không đủ bộ nhớ ở mọi context</translation>
    </message>
    <message>
        <source>An estimate, mostly limited by %1.</source>
        <translation>Ước tính, chủ yếu bị giới hạn bởi %1.</translation>
    </message>
    <message>
        <source>Plans the memory and speed of LLMs on your own hardware.</source>
        <translation>Tính trước bộ nhớ và tốc độ của LLM trên phần cứng của bạn.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Hiện phiên bản.</translation>
    </message>
    <message>
        <source>Write a .png, .svg, .pdf, .csv or .md file, and exit.</source>
        <translation>Ghi tệp .png, .svg, .pdf, .csv hoặc .md rồi thoát.</translation>
    </message>
    <message>
        <source>The size of each exported chart, or of the window, in pixels.</source>
        <translation>Kích thước mỗi biểu đồ xuất ra, hoặc của cửa sổ, tính bằng pixel.</translation>
    </message>
    <message>
        <source>The scale of an exported PNG.</source>
        <translation>Tỷ lệ của PNG xuất ra.</translation>
    </message>
    <message>
        <source>The theme, for this run only.</source>
        <translation>Giao diện, chỉ cho lần chạy này.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Phương án</translation>
    </message>
    <message>
        <source>Quants</source>
        <translation>Quant</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>Phần cứng</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Các tab</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>About RigFit</source>
        <translation>Giới thiệu RigFit</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>Phương án mới</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Mở…</translation>
    </message>
    <message>
        <source>Recent plans</source>
        <translation>Phương án gần đây</translation>
    </message>
    <message>
        <source>Save plan</source>
        <translation>Lưu phương án</translation>
    </message>
    <message>
        <source>Save plan as…</source>
        <translation>Lưu phương án thành…</translation>
    </message>
    <message>
        <source>Export a report or chart…</source>
        <translation>Xuất báo cáo hoặc biểu đồ…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Pin this scenario</source>
        <translation>Ghim kịch bản này</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Đơn vị</translation>
    </message>
    <message>
        <source>GiB (2³⁰ bytes, as memory is sold)</source>
        <translation>GiB (2³⁰ byte, như ghi trên RAM, VRAM)</translation>
    </message>
    <message>
        <source>GB (10⁹ bytes, as downloads are listed)</source>
        <translation>GB (10⁹ byte, như dung lượng tải về)</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3, with no warranty.</source>
        <translation>Phần mềm tự do theo GNU GPL phiên bản 3, không kèm bảo hành.</translation>
    </message>
    <message>
        <source>The Chinese and Vietnamese texts are model-translated.</source>
        <translation>Phần tiếng Trung và tiếng Việt do AI dịch.</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Sao chép lệnh</translation>
    </message>
    <message>
        <source>Command for</source>
        <translation>Lệnh cho</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>Launch command</source>
        <translation>Lệnh khởi chạy</translation>
    </message>
    <message>
        <source>Search the disk again</source>
        <translation>Tìm lại trên đĩa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Hiện</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>Searching the disk</source>
        <translation>Đang tìm trên đĩa</translation>
    </message>
    <message>
        <source>No offload</source>
        <translation>Chỉ dùng VRAM</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Danh mục</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n mô hình</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s) found on disk.</source>
        <translation>
            <numerusform>Tìm thấy %n mô hình trên đĩa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) skipped; point here to see why.</source>
        <translation>
            <numerusform>Bỏ qua %n tệp; trỏ chuột vào đây để xem lý do.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Thêm thư mục…</translation>
    </message>
    <message>
        <source>Stop searching %1</source>
        <translation>Ngừng tìm trong %1</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Áp dụng</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Bỏ ghim</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>So sánh</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Thiết bị</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hãng</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Ngân sách</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Tiền tệ</translation>
    </message>
    <message>
        <source>Forget this rig&apos;s calibration</source>
        <translation>Xóa hiệu chỉnh của cấu hình này</translation>
    </message>
    <message>
        <source>Check the pasted text</source>
        <translation>Kiểm tra nội dung đã dán</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Mở tệp…</translation>
    </message>
    <message>
        <source>Or a speed measured with this plan (tok/s per user)</source>
        <translation>Hoặc tốc độ đo với phương án này (tok/s mỗi người)</translation>
    </message>
    <message>
        <source>Check against my machine</source>
        <translation>Đối chiếu với máy của tôi</translation>
    </message>
    <message>
        <source>Predicted and actual memory</source>
        <translation>Bộ nhớ dự đoán và thực tế</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Số đo của bạn</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Sao chép bảng</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Lưu thành CSV…</translation>
    </message>
    <message>
        <source>Enter uses a row, Space ticks it, and F3 sorts by the current column.</source>
        <translation>Enter để dùng dòng, phím cách để chọn, F3 để sắp xếp theo cột hiện tại.</translation>
    </message>
    <message>
        <source>Largest context with %2: %1, limited by memory.</source>
        <translation>Context tối đa với %2: %1, do bộ nhớ giới hạn.</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>Sao chép văn bản</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 token</translation>
    </message>
    <message>
        <source>%1 tokens (%2)</source>
        <translation>%1 token (%2)</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>Thiết lập khác</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>đã dùng %1</translation>
    </message>
    <message>
        <source>The weights here are less than the file, as llama.cpp keeps the token table in RAM.</source>
        <translation>Trọng số ở đây nhỏ hơn tệp, vì llama.cpp giữ bảng embedding trong RAM.</translation>
    </message>
    <message>
        <source>Out of memory above %1 tokens</source>
        <translation>Hết bộ nhớ khi quá %1 token</translation>
    </message>
    <message>
        <source>Tight above %1 tokens</source>
        <translation>Sát giới hạn khi quá %1 token</translation>
    </message>
    <message>
        <source>%1 (%2 active)</source>
        <translation>%1 (%2 active)</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) in RAM, and experts of %1 in all</source>
        <translation>
            <numerusform>%n layer trong RAM, và expert của tổng cộng %1 layer</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimates. A dot marks where memory runs out for the whole batch.</source>
        <translation>Ước tính. Dấu chấm là nơi hết bộ nhớ cho cả batch.</translation>
    </message>
    <message>
        <source>No room for the batch at any context: %1.</source>
        <translation>Không đủ chỗ cho cả batch ở mọi context: %1.</translation>
    </message>
    <message>
        <source>Estimates. A dot marks where memory runs out.</source>
        <translation>Ước tính. Dấu chấm là nơi hết bộ nhớ.</translation>
    </message>
    <message>
        <source>Too big at any context: %1.</source>
        <translation>Không đủ bộ nhớ ở mọi context: %1.</translation>
    </message>
    <message>
        <source>A saved plan or a model&apos;s file, which the options then change.</source>
        <translation>Phương án đã lưu hoặc tệp mô hình; các tùy chọn sẽ sửa tiếp trên đó.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>đây không phải tệp thông thường</translation>
    </message>
    <message>
        <source>This failed in a way that RigFit did not expect: %1.</source>
        <translation>Đã xảy ra lỗi mà RigFit không lường trước: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n stored item(s) cannot be read, and will be kept unchanged. The rest was loaded.</source>
        <translation>
            <numerusform>Không đọc được %n mục đã lưu; chúng sẽ được giữ nguyên. Phần còn lại đã được nạp.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 đã tồn tại. Ghi đè không?</translation>
    </message>
    <message>
        <source>No file has the tag %1. Choose one from the list.</source>
        <translation>Không tệp nào có tag %1. Hãy chọn một tệp trong danh sách.</translation>
    </message>
    <message>
        <source>Choose a file from the list.</source>
        <translation>Hãy chọn một tệp trong danh sách.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window opened or saved it. Replacing it loses those changes.</source>
        <translation>%1 đã thay đổi trên đĩa kể từ khi cửa sổ này mở hoặc lưu nó. Ghi đè sẽ làm mất các thay đổi đó.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Lưu thành…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ghi đè</translation>
    </message>
    <message>
        <source>The last plan cannot be opened. It is kept as %1</source>
        <translation>Không mở được phương án gần nhất. Nó được giữ lại tại %1</translation>
    </message>
    <message>
        <source>Another window left an unsaved plan. It is among the recent plans, as %1</source>
        <translation>Một cửa sổ khác để lại phương án chưa lưu. Nó nằm trong các phương án gần đây: %1</translation>
    </message>
    <message>
        <source>The tokens that the context held at that speed: a few hundred in a short chat.</source>
        <translation>Số token trong context khi đạt tốc độ đó: vài trăm với một cuộc trò chuyện ngắn.</translation>
    </message>
    <message>
        <source>Memory that the desktop and other programs hold, on the first GPU or on each.</source>
        <translation>Bộ nhớ mà desktop và các chương trình khác đang chiếm, trên GPU đầu tiên hoặc trên từng GPU.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Độ sâu</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Đã hiệu chỉnh</translation>
    </message>
    <message>
        <source>This file is in Ollama&apos;s dialect of GGUF, which stock llama.cpp refuses. Use the command for Ollama, or download a stock GGUF of the model.</source>
        <translation>Tệp này là biến thể GGUF riêng của Ollama, llama.cpp gốc không nạp được. Hãy dùng lệnh cho Ollama, hoặc tải bản GGUF chuẩn của mô hình.</translation>
    </message>
    <message numerus="yes">
        <source>CUDA_VISIBLE_DEVICES hides %n GPU(s). Its numbers are taken as nvidia-smi&apos;s, which CUDA follows under CUDA_DEVICE_ORDER=PCI_BUS_ID.</source>
        <translation>
            <numerusform>CUDA_VISIBLE_DEVICES ẩn %n GPU. Các số trong đó được hiểu theo nvidia-smi, thứ tự mà CUDA dùng khi đặt CUDA_DEVICE_ORDER=PCI_BUS_ID.</numerusform>
        </translation>
    </message>
    <message>
        <source>other GPUs</source>
        <translation>GPU khác</translation>
    </message>
    <message>
        <source>another backend</source>
        <translation>backend khác</translation>
    </message>
    <message>
        <source>another placement</source>
        <translation>cách xếp layer khác</translation>
    </message>
    <message>
        <source>its plan cannot run</source>
        <translation>phương án của nó không chạy được</translation>
    </message>
    <message>
        <source>depth not given</source>
        <translation>chưa nhập độ sâu</translation>
    </message>
    <message>
        <source>far outside the likely range</source>
        <translation>lệch xa khoảng thường gặp</translation>
    </message>
    <message>
        <source>A report calibrates only the GPUs and the backend that it names. Plan with those, and add it again.</source>
        <translation>Báo cáo chỉ hiệu chỉnh đúng GPU và backend mà nó nêu. Hãy lập phương án với chúng rồi thêm lại.</translation>
    </message>
    <message>
        <source>No plan places a model as those options do. Measure with the llama-bench line that RigFit prints.</source>
        <translation>Không phương án nào bố trí mô hình như các tùy chọn đó. Hãy đo bằng lệnh llama-bench mà RigFit đưa ra.</translation>
    </message>
    <message>
        <source>A speed far outside the likely range usually comes from another device, or from layers in RAM.</source>
        <translation>Tốc độ lệch xa khoảng thường gặp thường là của thiết bị khác, hoặc do có layer nằm trong RAM.</translation>
    </message>
    <message>
        <source>%1 (calibrated)</source>
        <translation>%1 (đã hiệu chỉnh)</translation>
    </message>
    <message>
        <source>not used: %1</source>
        <translation>không dùng: %1</translation>
    </message>
    <message>
        <source>depth assumed</source>
        <translation>độ sâu giả định</translation>
    </message>
    <message>
        <source>In use on the other GPUs</source>
        <translation>Đã dùng trên các GPU khác</translation>
    </message>
    <message>
        <source>%1 takes one value for each GPU. Values given: %2; GPUs: %3.</source>
        <translation>%1 nhận một giá trị cho mỗi GPU. Số giá trị đã cho: %2; số GPU: %3.</translation>
    </message>
    <message>
        <source>The checkpoint is quantized with %1, which RigFit cannot size from its config. Open its folder, or choose a quant to plan another download of the model.</source>
        <translation>Checkpoint được lượng tử hóa bằng %1, RigFit không tính được dung lượng từ config. Hãy mở thư mục của nó, hoặc chọn một quant để lập phương án cho bản khác của mô hình.</translation>
    </message>
    <message>
        <source>The checkpoint is quantized with %1, which RigFit does not know. These figures are for another download of the model.</source>
        <translation>Checkpoint được lượng tử hóa bằng %1 mà RigFit không biết. Các số liệu này là của một bản khác của mô hình.</translation>
    </message>
    <message>
        <source>In use, other GPUs (%1)</source>
        <translation>Đã dùng, GPU khác (%1)</translation>
    </message>
    <message>
        <source>The least speed for each user. Nothing slower is recommended (10 by default).</source>
        <translation>Tốc độ tối thiểu cho mỗi người dùng. Lựa chọn chậm hơn sẽ không được đề xuất (mặc định là 10).</translation>
    </message>
    <message>
        <source>buy %1 more</source>
        <translation>mua thêm %1</translation>
    </message>
    <message>
        <source>only about %1 tok/s</source>
        <translation>chỉ khoảng %1 tok/s</translation>
    </message>
    <message>
        <source>Recommended: %1, with its layers placed automatically.</source>
        <translation>Đề xuất: %1, với các layer được xếp tự động.</translation>
    </message>
    <message>
        <source>Recommended: %1 with %2, which costs speed but no quality.</source>
        <translation>Đề xuất: %1 với %2; cách này giảm tốc độ nhưng không giảm chất lượng.</translation>
    </message>
    <message>
        <source>Recommended: %1, as nothing of 4 bits runs well here. It costs much quality; consider a smaller model.</source>
        <translation>Đề xuất: %1, vì không quant 4 bit nào chạy tốt ở đây. Chất lượng giảm nhiều; hãy cân nhắc mô hình nhỏ hơn.</translation>
    </message>
    <message>
        <source>The next step up does not fit with the headroom free.</source>
        <translation>Mức cao hơn kế tiếp không còn đủ phần dự phòng.</translation>
    </message>
    <message>
        <source>The next step up fits, but is too slow.</source>
        <translation>Mức cao hơn kế tiếp vẫn đủ bộ nhớ, nhưng quá chậm.</translation>
    </message>
    <message>
        <source>The next step up fits, but what it adds is read slowly from RAM.</source>
        <translation>Mức cao hơn kế tiếp vẫn đủ bộ nhớ, nhưng phần tăng thêm phải đọc chậm từ RAM.</translation>
    </message>
    <message>
        <source>The GPUs must be in this order in nvidia-smi: %1. If they are not, reorder them with CUDA_VISIBLE_DEVICES.</source>
        <translation>Các GPU phải theo thứ tự này trong nvidia-smi: %1. Nếu không, hãy sắp lại bằng CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>The engine must list the GPUs in this order: %1. If it does not, reorder them in the plan.</source>
        <translation>Engine phải liệt kê GPU theo thứ tự này: %1. Nếu không, hãy sắp lại chúng trong phương án.</translation>
    </message>
    <message>
        <source>Expect %1 for each user.</source>
        <translation>Dự kiến %1 cho mỗi người dùng.</translation>
    </message>
    <message>
        <source>Above %1 tokens this model needs YaRN, which can lower the quality of short answers too.</source>
        <translation>Trên %1 token, mô hình này cần YaRN, có thể làm giảm cả chất lượng của câu trả lời ngắn.</translation>
    </message>
    <message>
        <source>Fits with RAM</source>
        <translation>Chạy được nhờ RAM</translation>
    </message>
    <message>
        <source>Beyond trained context</source>
        <translation>Vượt context huấn luyện</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Phải xếp hàng</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Không chạy được</translation>
    </message>
    <message>
        <source>%1 cannot take “%2”: the point could mark decimals or thousands. Write it without the point.</source>
        <translation>%1 không nhận “%2”: dấu chấm có thể là dấu thập phân hoặc dấu ngăn hàng nghìn. Hãy viết không có dấu chấm.</translation>
    </message>
    <message>
        <source>%1 needs a GPU. To run from RAM alone, choose llama.cpp.</source>
        <translation>%1 cần GPU. Để chạy chỉ bằng RAM, hãy chọn llama.cpp.</translation>
    </message>
    <message>
        <source>%1 does not run on %2. Choose another engine or device.</source>
        <translation>%1 không chạy trên %2. Hãy chọn engine hoặc thiết bị khác.</translation>
    </message>
    <message>
        <source>%1 cannot use GPUs of different vendors together. llama.cpp can, with Vulkan.</source>
        <translation>%1 không dùng chung được GPU của các hãng khác nhau. llama.cpp thì được, với Vulkan.</translation>
    </message>
    <message>
        <source>%1 is a whole machine, and one launch command cannot join it to other devices. Plan it alone.</source>
        <translation>%1 là một máy hoàn chỉnh, và một lệnh khởi chạy không thể ghép nó với thiết bị khác. Hãy lập phương án riêng cho nó.</translation>
    </message>
    <message>
        <source>%2 has no %1 backend.</source>
        <translation>%2 không có backend %1.</translation>
    </message>
    <message>
        <source>This engine cannot run %1 on %2. It runs these there: %3.</source>
        <translation>Engine này không chạy được %1 trên %2. Các định dạng chạy được: %3.</translation>
    </message>
    <message>
        <source>%1 refuses this model in float16, where its numbers overflow. Choose BF16 on a GPU that has it, or F32.</source>
        <translation>%1 từ chối mô hình này ở float16 vì bị tràn số. Hãy chọn BF16 trên GPU có hỗ trợ, hoặc F32.</translation>
    </message>
    <message>
        <source>This model&apos;s head size is not a multiple of 32, so llama.cpp refuses a quantized cache. Use f16.</source>
        <translation>Kích thước head của mô hình này không phải bội số của 32, nên llama.cpp từ chối cache lượng tử hóa. Hãy dùng f16.</translation>
    </message>
    <message>
        <source>llama.cpp runs at most %1 sequences at once. Lower the batch, or choose vLLM.</source>
        <translation>llama.cpp chạy tối đa %1 chuỗi cùng lúc. Hãy giảm batch, hoặc chọn vLLM.</translation>
    </message>
    <message>
        <source>vLLM needs a draft model with the same vocabulary: the model has %1 tokens, and the draft %2.</source>
        <translation>vLLM cần mô hình nháp có cùng bộ từ vựng: mô hình có %1 token, còn mô hình nháp có %2.</translation>
    </message>
    <message>
        <source>The context is beyond the %1 tokens that the model was trained for. The launch command stretches it with YaRN, which can lower the quality of every answer, short ones too.</source>
        <translation>Context vượt quá %1 token mà mô hình được huấn luyện. Lệnh khởi chạy kéo dài nó bằng YaRN, có thể làm giảm chất lượng mọi câu trả lời, kể cả câu ngắn.</translation>
    </message>
    <message>
        <source>GPUs of different vendors need llama.cpp&apos;s Vulkan build.</source>
        <translation>GPU của các hãng khác nhau cần bản Vulkan của llama.cpp.</translation>
    </message>
    <message>
        <source>Current releases of %1 leave out %2. It needs an older release, or one built from source.</source>
        <translation>Các bản %1 hiện tại không hỗ trợ %2. Cần bản cũ hơn, hoặc bản tự build từ mã nguồn.</translation>
    </message>
    <message>
        <source>vLLM needs %1 installed for this.</source>
        <translation>vLLM cần cài %1 cho việc này.</translation>
    </message>
    <message>
        <source>This GPU has no bfloat16, so vLLM loads the weights as float16, at the same size.</source>
        <translation>GPU này không có bfloat16, nên vLLM nạp trọng số dưới dạng float16, với cùng dung lượng.</translation>
    </message>
    <message>
        <source>The weights are an estimate: NVFP4 checkpoints keep different modules wide, and some are far larger. Open yours for its real size.</source>
        <translation>Trọng số là ước tính: mỗi checkpoint NVFP4 giữ các module khác nhau ở độ chính xác cao, và một số lớn hơn nhiều. Hãy mở checkpoint của bạn để có dung lượng thật.</translation>
    </message>
    <message>
        <source>Default llama.cpp builds have no GPU kernel for these cache types, so the speed is that of attention on the CPU. Use q8_0 or q4_0 for both K and V.</source>
        <translation>Bản llama.cpp mặc định không có kernel GPU cho các kiểu cache này, nên tốc độ được tính với attention chạy trên CPU. Hãy dùng q8_0 hoặc q4_0 cho cả K và V.</translation>
    </message>
    <message>
        <source>vLLM keeps both K and V in fp8 or in the model&apos;s own type, so the plan uses %1.</source>
        <translation>vLLM giữ cả K và V ở fp8 hoặc ở kiểu của chính mô hình, nên phương án dùng %1.</translation>
    </message>
    <message>
        <source>vLLM will not start: its pool holds the state of only %1 sequences, fewer than max-num-seqs.</source>
        <translation>vLLM sẽ không khởi động: pool chỉ chứa được trạng thái của %1 chuỗi, ít hơn max-num-seqs.</translation>
    </message>
    <message>
        <source>The draft model has another vocabulary, so llama.cpp loads it and then never uses it.</source>
        <translation>Mô hình nháp có bộ từ vựng khác, nên llama.cpp nạp nó nhưng không bao giờ dùng.</translation>
    </message>
    <message>
        <source>This checkpoint was made for an fp8 cache, which would halve the cache. The launch command keeps the type that you chose.</source>
        <translation>Checkpoint này được làm cho cache fp8, giúp giảm một nửa cache. Lệnh khởi chạy giữ nguyên kiểu bạn đã chọn.</translation>
    </message>
    <message>
        <source>Largest context with any placement: %1.</source>
        <translation>Context tối đa với mọi cách xếp: %1.</translation>
    </message>
    <message>
        <source>Largest context: %1 with more in RAM, or %2 as it is placed now.</source>
        <translation>Context tối đa: %1 nếu chuyển thêm sang RAM, hoặc %2 với cách xếp hiện tại.</translation>
    </message>
    <message>
        <source>The pool does not hold the whole batch at any context.</source>
        <translation>Pool không chứa được cả batch ở bất kỳ context nào.</translation>
    </message>
    <message>
        <source>max(1.2 GB, 7% of the weights, the engine&apos;s own buffers) on each device</source>
        <translation>max(1,2 GB; 7% trọng số; bộ đệm của engine) trên mỗi thiết bị</translation>
    </message>
    <message>
        <source>Checkpoints in RAM, to resume chats from</source>
        <translation>Checkpoint trong RAM để tiếp tục hội thoại</translation>
    </message>
    <message>
        <source>Queues above %1 tokens</source>
        <translation>Phải xếp hàng khi trên %1 token</translation>
    </message>
    <message>
        <source>Recommended: %1, with %2 at its default.</source>
        <translation>Đề xuất: %1, với %2 ở giá trị mặc định.</translation>
    </message>
    <message>
        <source>Put %1 back to its default</source>
        <translation>Đưa %1 về mặc định</translation>
    </message>
    <message>
        <source>%1 has no effect with this rig and these settings.</source>
        <translation>%1 không có tác dụng với cấu hình và các thiết lập này.</translation>
    </message>
    <message>
        <source>%1% headroom</source>
        <translation>dự phòng %1%</translation>
    </message>
    <message>
        <source>on</source>
        <translation>bật</translation>
    </message>
    <message>
        <source>off</source>
        <translation>tắt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Recommended: %1, in a pipeline over all the GPUs.</source>
        <translation>Đề xuất: %1, chạy pipeline trên tất cả GPU.</translation>
    </message>
    <message>
        <source>Use every GPU, in a pipeline of %1 stages</source>
        <translation>Dùng mọi GPU, với pipeline %1 tầng</translation>
    </message>
    <message>
        <source>This model or file has no next-token blocks, so it cannot use MTP.</source>
        <translation>Mô hình hoặc tệp này không có khối dự đoán nhiều token, nên không dùng được MTP.</translation>
    </message>
    <message>
        <source>Choose either MTP or a draft model.</source>
        <translation>Hãy chọn MTP hoặc mô hình nháp, không dùng cả hai.</translation>
    </message>
    <message>
        <source>%1 has no MTP for the architecture %2.</source>
        <translation>%1 không có MTP cho kiến trúc %2.</translation>
    </message>
    <message>
        <source>llama.cpp cannot split the architecture %1 by tensor. Split it by layer.</source>
        <translation>llama.cpp không chia được kiến trúc %1 theo tensor. Hãy chia theo layer.</translation>
    </message>
    <message>
        <source>A split by tensor needs flash attention.</source>
        <translation>Chia theo tensor cần flash attention.</translation>
    </message>
    <message>
        <source>Tensor parallelism × pipeline stages × replicas needs %1 GPUs, and the rig has %2.</source>
        <translation>Tensor parallel × số tầng pipeline × số bản sao cần %1 GPU, nhưng cấu hình chỉ có %2.</translation>
    </message>
    <message>
        <source>Download a file that has the MTP blocks: many leave them out. Their size is estimated, and counted as the draft&apos;s.</source>
        <translation>Hãy tải tệp có các khối MTP: nhiều tệp lược bỏ chúng. Dung lượng của chúng là ước tính và được tính vào mô hình nháp.</translation>
    </message>
    <message>
        <source>The plan uses %1 of the GPUs, and the others are idle. A pipeline can use any number.</source>
        <translation>Phương án chỉ dùng %1 GPU, số còn lại để không. Pipeline dùng được số GPU bất kỳ.</translation>
    </message>
    <message>
        <source>Split mode</source>
        <translation>Cách chia</translation>
    </message>
    <message>
        <source>By layer, the GPUs take turns. By tensor they work at once, which is faster for a dense model.</source>
        <translation>Chia theo layer, các GPU chạy lần lượt. Chia theo tensor, chúng chạy cùng lúc, nhanh hơn với mô hình dense.</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>Số tầng pipeline</translation>
    </message>
    <message>
        <source>Groups of GPUs that each take some of the layers under vLLM. Any number works.</source>
        <translation>Các nhóm GPU, mỗi nhóm nhận một phần các layer trong vLLM. Số nào cũng được.</translation>
    </message>
    <message>
        <source>Layers of each stage</source>
        <translation>Số layer mỗi tầng</translation>
    </message>
    <message>
        <source>By default they follow the memory of each stage.</source>
        <translation>Mặc định chia theo bộ nhớ của từng tầng.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Số bản sao</translation>
    </message>
    <message>
        <source>Copies of the model under vLLM, which share the batch.</source>
        <translation>Các bản sao của mô hình trong vLLM, cùng chia nhau batch.</translation>
    </message>
    <message>
        <source>Multi-token prediction (MTP)</source>
        <translation>Dự đoán nhiều token (MTP)</translation>
    </message>
    <message>
        <source>Speculate with the model&apos;s own next-token blocks.</source>
        <translation>Speculative decoding bằng các khối MTP của chính mô hình.</translation>
    </message>
    <message>
        <source>Drafted tokens</source>
        <translation>Số token nháp</translation>
    </message>
    <message>
        <source>Tokens that MTP or a draft model writes ahead in each step.</source>
        <translation>Số token mà MTP hoặc mô hình nháp viết trước trong mỗi bước.</translation>
    </message>
    <message>
        <source>A tensor-parallel size of %1 does not divide this model&apos;s %2 heads and %3 KV heads. A pipeline takes any number of GPUs.</source>
        <translation>%2 head và %3 KV head của mô hình này không chia hết cho mức tensor parallel %1. Pipeline dùng được số GPU bất kỳ.</translation>
    </message>
    <message>
        <source>The program to run: %1. By default, the engine&apos;s own server.</source>
        <translation>Chương trình cần chạy: %1. Mặc định là server của chính engine.</translation>
    </message>
    <message>
        <source>Whose allocation to model. LM Studio runs GGUF files with llama.cpp, and MLX models with MLX.</source>
        <translation>Tính theo cách cấp phát của engine nào. LM Studio chạy tệp GGUF bằng llama.cpp, và mô hình MLX bằng MLX.</translation>
    </message>
    <message>
        <source>prompts may be read more slowly</source>
        <translation>có thể xử lý prompt chậm hơn</translation>
    </message>
    <message>
        <source>Recommended: %1, reading prompts %2 tokens at a time, which costs no quality.</source>
        <translation>Đề xuất: %1, xử lý prompt mỗi lần %2 token, không giảm chất lượng.</translation>
    </message>
    <message>
        <source>Read prompts %1 tokens at a time</source>
        <translation>Xử lý prompt mỗi lần %1 token</translation>
    </message>
    <message>
        <source>MLX runs only on a Mac with Apple silicon. Choose one, or another engine.</source>
        <translation>MLX chỉ chạy trên Mac dùng chip Apple. Hãy chọn một máy như vậy, hoặc engine khác.</translation>
    </message>
    <message>
        <source>MLX cannot quantize the cache of this model&apos;s kind of attention. Use f16.</source>
        <translation>MLX không lượng tử hóa được cache cho kiểu attention của mô hình này. Hãy dùng f16.</translation>
    </message>
    <message>
        <source>With a draft model or a quantized cache, MLX runs one request at a time. Set the batch to 1, or do without them.</source>
        <translation>Khi có mô hình nháp hoặc cache lượng tử hóa, MLX chỉ chạy mỗi lần một request. Hãy đặt batch là 1, hoặc bỏ chúng đi.</translation>
    </message>
    <message>
        <source>MLX cannot take back the state of recurrent layers, so it cannot use a draft model here. Remove the draft.</source>
        <translation>MLX không khôi phục được trạng thái trước đó của layer hồi quy, nên không dùng được mô hình nháp ở đây. Hãy bỏ mô hình nháp.</translation>
    </message>
    <message>
        <source>mlx-lm 0.32 does not have the architecture %1. Check that your release does.</source>
        <translation>mlx-lm 0.32 không có kiến trúc %1. Hãy kiểm tra xem bản của bạn có không.</translation>
    </message>
    <message>
        <source>MLX caches the whole context for this model, in spite of its sliding window of %1 tokens.</source>
        <translation>MLX lưu cache toàn bộ context cho mô hình này, dù nó có cửa sổ trượt %1 token.</translation>
    </message>
    <message>
        <source>MLX keeps K and V in one type, so the plan uses %1 for both.</source>
        <translation>MLX giữ K và V cùng một kiểu, nên phương án dùng %1 cho cả hai.</translation>
    </message>
    <message>
        <source>mlx_lm.server 0.32 cannot quantize its cache. Run this plan with LM Studio or mlx_lm.generate --kv-bits, or use f16.</source>
        <translation>mlx_lm.server 0.32 không lượng tử hóa được cache. Hãy chạy phương án này bằng LM Studio hoặc mlx_lm.generate --kv-bits, hoặc dùng f16.</translation>
    </message>
    <message>
        <source>The plan counts the attention scores that MLX 0.32.0 stores. On this chip a later release may store none, and need less.</source>
        <translation>Phương án có tính điểm attention mà MLX 0.32.0 lưu. Trên chip này, bản mới hơn có thể không lưu và cần ít bộ nhớ hơn.</translation>
    </message>
    <message>
        <source>The draft model has another vocabulary, so under MLX it will only slow the model down, or fail.</source>
        <translation>Mô hình nháp có bộ từ vựng khác, nên với MLX nó chỉ làm chậm hoặc gây lỗi.</translation>
    </message>
    <message>
        <source>The context is beyond the %1 tokens that the model was trained for, and this engine has no option to stretch it. Expect poor answers past that point.</source>
        <translation>Context vượt quá %1 token mà mô hình được huấn luyện, và engine này không có tùy chọn kéo dài. Quá mức đó câu trả lời sẽ kém.</translation>
    </message>
    <message>
        <source>%1 has no context limit. Have your client keep each request within %2 tokens, or it will need more memory than planned.</source>
        <translation>%1 không giới hạn context. Hãy để client giữ mỗi request trong %2 token, nếu không sẽ cần nhiều bộ nhớ hơn dự tính.</translation>
    </message>
    <message>
        <source>RigFit knows no setting of %1 for %2, so it may not match this plan.</source>
        <translation>RigFit không biết thiết lập nào của %1 cho %2, nên có thể không khớp phương án này.</translation>
    </message>
    <message>
        <source>Load %1 in %2, and enter these values in its load settings, with the advanced ones shown.</source>
        <translation>Nạp %1 bản %2, rồi nhập các giá trị này trong thiết lập nạp (bật phần nâng cao).</translation>
    </message>
    <message>
        <source>%1 also loads the model&apos;s vision tower if the download has one, and this plan does not count it.</source>
        <translation>%1 cũng nạp bộ mã hóa ảnh nếu bản tải về có, và phương án này chưa tính phần đó.</translation>
    </message>
    <message>
        <source>At %1 context the attention scores need %2 in one buffer, and this Mac allows %3.</source>
        <translation>Ở context %1, điểm attention cần %2 trong một bộ đệm, mà máy Mac này chỉ cho %3.</translation>
    </message>
    <message>
        <source>Activations of a step of %1 tokens: %2</source>
        <translation>Activation của một bước %1 token: %2</translation>
    </message>
    <message>
        <source>The step&apos;s own tokens in window layers: %1</source>
        <translation>Token của chính bước đó trong các layer cửa sổ: %1</translation>
    </message>
    <message>
        <source>Attention is fused, and stores no scores</source>
        <translation>Attention dùng fused kernel, không lưu điểm</translation>
    </message>
    <message>
        <source>Attention scores (arrays × bytes × heads × step × tokens): %1</source>
        <translation>Điểm attention (số mảng × byte × số head × bước × token): %1</translation>
    </message>
    <message>
        <source>The largest single buffer allowed: %1</source>
        <translation>Bộ đệm đơn lớn nhất được phép: %1</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Tổng cộng: %1</translation>
    </message>
    <message>
        <source>the scratch memory of the last step of one prompt as long as the context</source>
        <translation>bộ nhớ tạm của bước cuối khi đọc một prompt dài bằng context</translation>
    </message>
    <message>
        <source>%1: “%2” is not in the catalogue. It may be a fine-tune or another revision of %3. Choose that model, or give this one&apos;s config.json or GGUF file.</source>
        <translation>%1: “%2” không có trong danh mục. Đây có thể là bản fine-tune hoặc phiên bản khác của %3. Hãy chọn mô hình đó, hoặc cung cấp config.json hay tệp GGUF của mô hình này.</translation>
    </message>
    <message>
        <source>%1: “%2” is neither a file nor a repository that the catalogue knows. Give its config.json or GGUF file, or add it from Hugging Face in the window.</source>
        <translation>%1: “%2” không phải là tệp, cũng không phải kho có trong danh mục. Hãy cung cấp config.json hay tệp GGUF của nó, hoặc thêm từ Hugging Face trong cửa sổ.</translation>
    </message>
    <message>
        <source>%1: “%2” does not say enough. Choose from: %3.</source>
        <translation>%1: “%2” chưa đủ rõ. Hãy chọn trong: %3.</translation>
    </message>
    <message>
        <source>RigFit does not model %1 on %2. Choose the generic engine, or another device.</source>
        <translation>RigFit không mô phỏng %1 trên %2. Hãy chọn engine chung hoặc thiết bị khác.</translation>
    </message>
    <message>
        <source>None of the engines that RigFit models is known to run on %1, so this is the generic estimate.</source>
        <translation>Chưa xác nhận engine nào mà RigFit mô phỏng chạy được trên %1, nên đây là ước tính chung.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dung lượng</translation>
    </message>
    <message>
        <source>Listed on</source>
        <translation>Ngày ghi nhận</translation>
    </message>
    <message>
        <source>%1 is in no list that RigFit has, so its size is worked out from %2. Open the file, or read it from the Hub, for the real size.</source>
        <translation>%1 không có trong danh sách nào của RigFit, nên dung lượng được suy ra từ %2. Hãy mở tệp hoặc đọc từ Hub để có dung lượng thật.</translation>
    </message>
    <message>
        <source>Ollama&apos;s own %1 takes %2, which is more than this mix. Choose it as the quant to plan for it.</source>
        <translation>Bản %1 của Ollama chiếm %2, lớn hơn quant này. Hãy chọn nó ở mục Quant để lập phương án cho nó.</translation>
    </message>
    <message>
        <source>Ollama has one cache type for K and V, so the plan uses %1.</source>
        <translation>Ollama dùng một kiểu cache cho cả K và V, nên phương án dùng %1.</translation>
    </message>
    <message>
        <source>Ollama runs one request at a time for this family of models, and the others queue. llama-server runs them together.</source>
        <translation>Với dòng mô hình này, Ollama chỉ chạy từng request một, các request khác phải xếp hàng. llama-server chạy được đồng thời.</translation>
    </message>
    <message>
        <source>A bare “ollama run” would get a context of %1 tokens on this rig, which has %2 of GPU memory.</source>
        <translation>Chỉ chạy “ollama run” thì context là %1 token trên cấu hình này, vốn có %2 VRAM.</translation>
    </message>
    <message>
        <source>Ollama goes by its own rough estimate, file + 4 × layers × KV heads × (hidden size / heads) × tokens = %1, against %2 free.</source>
        <translation>Ollama dựa vào ước tính thô của nó: tệp + 4 × số layer × số KV head × (hidden size / số head) × số token = %1, so với %2 còn trống.</translation>
    </message>
    <message>
        <source>The micro-batch is %1. Where its estimate leaves room, Ollama raises it from 512 to 1,024 above 4K tokens, and to 2,048 above 32K.</source>
        <translation>Micro-batch là %1. Khi ước tính còn dư chỗ, Ollama nâng nó từ 512 lên 1.024 khi trên 4K token, và lên 2.048 khi trên 32K.</translation>
    </message>
    <message>
        <source>It uses %1 of the %2 GPUs: one if its estimate is within 80% of that GPU&apos;s free memory, and else all of one backend.</source>
        <translation>Nó dùng %1 trong %2 GPU: một GPU nếu ước tính không quá 80% VRAM trống của GPU đó, nếu không thì mọi GPU cùng backend.</translation>
    </message>
    <message>
        <source>It leaves at least 1 GiB of each GPU free, and moves the rest to RAM.</source>
        <translation>Nó chừa trống ít nhất 1 GiB trên mỗi GPU và chuyển phần còn lại sang RAM.</translation>
    </message>
    <message>
        <source>It loads the vision projector whether or not you send images.</source>
        <translation>Nó luôn nạp projector thị giác, dù bạn có gửi ảnh hay không.</translation>
    </message>
    <message>
        <source>Spread over all GPUs</source>
        <translation>Trải lên mọi GPU</translation>
    </message>
    <message>
        <source>Make Ollama use every GPU, even for a model that fits on one.</source>
        <translation>Buộc Ollama dùng mọi GPU, kể cả khi mô hình vừa một GPU.</translation>
    </message>
    <message>
        <source>The sizes are those in the model&apos;s own file.</source>
        <translation>Dung lượng lấy từ chính tệp của mô hình.</translation>
    </message>
    <message>
        <source>the plain mix × the median ratio of listed files of this name, outside the routed experts first</source>
        <translation>quant hỗn hợp chuẩn × tỷ lệ trung vị của các tệp cùng tên đã liệt kê, ưu tiên phần ngoài các expert được định tuyến</translation>
    </message>
    <message>
        <source>the published size, spread over the tensors of the plain mix, outside the routed experts first</source>
        <translation>dung lượng đã công bố, phân bổ lên các tensor của quant hỗn hợp chuẩn, ưu tiên phần ngoài các expert được định tuyến</translation>
    </message>
    <message>
        <source>%1 is listed at %2.</source>
        <translation>%1 được liệt kê với dung lượng %2.</translation>
    </message>
    <message>
        <source>That includes the vision tower, which is counted with the overhead.</source>
        <translation>Con số này gồm cả bộ mã hóa ảnh, vốn được tính cùng overhead.</translation>
    </message>
    <message>
        <source>The list is of %1, and a publisher can replace a file under the same name.</source>
        <translation>Danh sách lập ngày %1, và nhà phát hành có thể thay tệp mà vẫn giữ tên.</translation>
    </message>
    <message>
        <source>What %1 chooses</source>
        <translation>%1 tự chọn gì</translation>
    </message>
    <message>
        <source>its defaults, for this model on this rig</source>
        <translation>các mặc định của nó cho mô hình này trên cấu hình này</translation>
    </message>
    <message>
        <source>as published</source>
        <translation>theo công bố</translation>
    </message>
    <message>
        <source>Computed mixes</source>
        <translation>Quant hỗn hợp (tự tính)</translation>
    </message>
    <message>
        <source>Paste a start-up log of llama.cpp, Ollama or vLLM to compare memory, or the output of llama-bench to calibrate this rig. Under llama.cpp, its command is in the list above.</source>
        <translation>Dán log khởi động của llama.cpp, Ollama hoặc vLLM để so bộ nhớ, hoặc kết quả llama-bench để hiệu chỉnh cấu hình này. Với llama.cpp, lệnh của nó có trong danh sách ở trên.</translation>
    </message>
    <message>
        <source>Press Enter to look it up</source>
        <translation>Nhấn Enter để tra cứu</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Không có kết quả</translation>
    </message>
    <message>
        <source>A llama-server, vllm serve, ollama run or mlx_lm.server line, which is read and never run. Other options overrule it.</source>
        <translation>Một lệnh llama-server, vllm serve, ollama run hoặc mlx_lm.server, chỉ được đọc chứ không chạy. Các tùy chọn khác được ưu tiên.</translation>
    </message>
    <message>
        <source>The command&apos;s model “%1” is neither on this machine nor in the catalogue. Give --model as well or, in the window, choose the model and paste the command without it.</source>
        <translation>Mô hình “%1” của lệnh không có trên máy này hay trong danh mục. Hãy thêm --model, hoặc trong cửa sổ, chọn mô hình rồi dán lệnh đã bỏ phần mô hình.</translation>
    </message>
    <message>
        <source>This is too long for a command: the limit is %1 bytes.</source>
        <translation>Nội dung quá dài so với một lệnh: giới hạn là %1 byte.</translation>
    </message>
    <message>
        <source>The command has a quote that is never closed. Copy all of its lines.</source>
        <translation>Lệnh có dấu nháy chưa đóng. Hãy sao chép đủ mọi dòng của lệnh.</translation>
    </message>
    <message>
        <source>This text has no llama-server, vllm serve, ollama run or mlx_lm.server command.</source>
        <translation>Văn bản này không có lệnh llama-server, vllm serve, ollama run hay mlx_lm.server.</translation>
    </message>
    <message>
        <source>Not understood, so the plan leaves out its effect on memory: %1</source>
        <translation>Không hiểu được, nên phương án chưa tính ảnh hưởng tới bộ nhớ của: %1</translation>
    </message>
    <message>
        <source>“%1” is not on this machine. Going by its name, it is planned as the catalogue&apos;s %2.</source>
        <translation>Máy này không có “%1”. Dựa theo tên, nó được tính là %2 trong danh mục.</translation>
    </message>
    <message>
        <source>The command names no model, so the plan keeps %1.</source>
        <translation>Lệnh không nêu mô hình nào, nên phương án giữ %1.</translation>
    </message>
    <message>
        <source>The draft model “%1” is unknown, so the plan leaves out its memory.</source>
        <translation>Không nhận ra mô hình nháp “%1”, nên phương án chưa tính bộ nhớ của nó.</translation>
    </message>
    <message>
        <source>With this command, the engine would choose a context of about %1 tokens.</source>
        <translation>Với lệnh này, engine sẽ chọn độ dài context khoảng %1 token.</translation>
    </message>
    <message>
        <source>Without -np, llama-server has %1 slots that share %2 tokens. The plan divides them evenly, though one conversation may use them all.</source>
        <translation>Khi không có -np, llama-server có %1 slot dùng chung %2 token. Phương án chia đều, dù một cuộc hội thoại có thể dùng hết.</translation>
    </message>
    <message>
        <source>-ot is planned as --n-cpu-moe %1, which keeps about as many experts in RAM. With several GPUs, their shares may differ.</source>
        <translation>-ot được tính như --n-cpu-moe %1, giữ lượng expert tương đương trong RAM. Với nhiều GPU, phần của mỗi GPU có thể khác.</translation>
    </message>
    <message>
        <source>The command uses %1 of the %2 GPUs, so the plan leaves out the rest.</source>
        <translation>Lệnh chỉ dùng %1 trong %2 GPU, nên phương án bỏ các GPU còn lại.</translation>
    </message>
    <message>
        <source>Paste a command</source>
        <translation>Dán lệnh</translation>
    </message>
    <message>
        <source>The tightest stage&apos;s KV pool of %1 holds %2 sequences of %3 context, for a batch of %4.</source>
        <translation>KV pool %1 của tầng chật nhất chứa được %2 chuỗi với context %3, cho batch %4.</translation>
    </message>
    <message>
        <source>Prompt (tokens)</source>
        <translation>Prompt (token)</translation>
    </message>
    <message>
        <source>New tokens that a request reads (2048 by default). What lies before them is cached.</source>
        <translation>Số token mới mà một request đọc (mặc định 2048). Phần trước đó đã có trong cache.</translation>
    </message>
    <message>
        <source>Answer (tokens)</source>
        <translation>Câu trả lời (token)</translation>
    </message>
    <message>
        <source>Tokens that a request writes (512 by default). It ends at the context length.</source>
        <translation>Số token mà một request sinh ra (mặc định 512). Request kết thúc tại độ dài context.</translation>
    </message>
    <message>
        <source>Requests arrive</source>
        <translation>Cách request đến</translation>
    </message>
    <message>
        <source>People&apos;s requests are staggered. Those of a batch job or a load test start together.</source>
        <translation>Request của người dùng thật đến rải rác. Request của tác vụ hàng loạt hay bài thử tải bắt đầu cùng lúc.</translation>
    </message>
    <message>
        <source>What the model writes. Speculation gains most on code and least on prose.</source>
        <translation>Nội dung mà mô hình viết. Speculative decoding lợi nhất với code và ít nhất với văn xuôi.</translation>
    </message>
    <message>
        <source>Longest wait (s)</source>
        <translation>Chờ lâu nhất (giây)</translation>
    </message>
    <message>
        <source>The longest wait for the first token that users accept (10 by default).</source>
        <translation>Thời gian chờ token đầu lâu nhất mà người dùng chấp nhận (mặc định 10).</translation>
    </message>
    <message>
        <source>Running at once</source>
        <translation>Đang chạy cùng lúc</translation>
    </message>
    <message>
        <source>Each user</source>
        <translation>Mỗi người dùng</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Token đầu</translation>
    </message>
    <message>
        <source>Whole request</source>
        <translation>Cả request</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Mục tiêu</translation>
    </message>
    <message>
        <source>With more, each is too slow.</source>
        <translation>Đông hơn thì mỗi người quá chậm.</translation>
    </message>
    <message>
        <source>With more, the wait is too long.</source>
        <translation>Đông hơn thì phải chờ quá lâu.</translation>
    </message>
    <message>
        <source>More would take the headroom.</source>
        <translation>Đông hơn thì lấn vào phần dự phòng.</translation>
    </message>
    <message>
        <source>More do not fit in memory.</source>
        <translation>Đông hơn thì không đủ bộ nhớ.</translation>
    </message>
    <message>
        <source>The engine takes no more.</source>
        <translation>Engine không nhận thêm.</translation>
    </message>
    <message>
        <source>RigFit plans for no more.</source>
        <translation>RigFit không tính cho số lớn hơn.</translation>
    </message>
    <message>
        <source>One user gets at least %1 tok/s and a first token within %2 s.</source>
        <translation>Một người dùng đạt ít nhất %1 tok/s và có token đầu trong %2 giây.</translation>
    </message>
    <message>
        <source>Up to %1 users each get at least %2 tok/s and a first token within %3 s.</source>
        <translation>Tối đa %1 người dùng, mỗi người đạt ít nhất %2 tok/s và có token đầu trong %3 giây.</translation>
    </message>
    <message>
        <source>Not even one user gets %1 tok/s.</source>
        <translation>Ngay cả một người dùng cũng không đạt %1 tok/s.</translation>
    </message>
    <message>
        <source>Not even one user gets a first token within %1 s.</source>
        <translation>Ngay cả một người dùng cũng không có token đầu trong %1 giây.</translation>
    </message>
    <message>
        <source>Not even one user fits in memory.</source>
        <translation>Không đủ bộ nhớ dù chỉ cho một người dùng.</translation>
    </message>
    <message>
        <source>The engine cannot run this, even for one user.</source>
        <translation>Engine không chạy được phương án này, dù chỉ cho một người dùng.</translation>
    </message>
    <message>
        <source>The queue starts at %1.</source>
        <translation>Bắt đầu xếp hàng từ %1.</translation>
    </message>
    <message>
        <source>Estimates, for users who all start together and never pause: %1 tokens in, %2 out.</source>
        <translation>Ước tính khi mọi người cùng bắt đầu và gửi liên tục: %1 token vào, %2 ra.</translation>
    </message>
    <message>
        <source>Estimates, for users who never pause between requests: %1 tokens in, %2 out.</source>
        <translation>Ước tính khi người dùng gửi request liên tục: %1 token vào, %2 ra.</translation>
    </message>
    <message>
        <source>Speeds include speculation.</source>
        <translation>Tốc độ đã tính speculative decoding.</translation>
    </message>
    <message>
        <source>Speeds include speculation where it is on.</source>
        <translation>Tốc độ đã tính speculative decoding ở phương án có bật.</translation>
    </message>
    <message>
        <source>met</source>
        <translation>đạt</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>quá chậm</translation>
    </message>
    <message>
        <source>wait too long</source>
        <translation>chờ quá lâu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln người dùng</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 replicas</source>
        <translation>%1 bản sao</translation>
    </message>
    <message>
        <source>pipeline of %1 stages</source>
        <translation>pipeline %1 tầng</translation>
    </message>
    <message>
        <source>Speed against users</source>
        <translation>Tốc độ theo số người dùng</translation>
    </message>
    <message>
        <source>Users at once</source>
        <translation>Số người dùng đồng thời</translation>
    </message>
    <message>
        <source>Out of memory above %1</source>
        <translation>Hết bộ nhớ khi quá %1</translation>
    </message>
    <message>
        <source>Cannot run above %1</source>
        <translation>Không chạy được khi quá %1</translation>
    </message>
    <message>
        <source>Queues from %1</source>
        <translation>Xếp hàng từ %1</translation>
    </message>
    <message>
        <source>Tight above %1</source>
        <translation>Sát giới hạn khi quá %1</translation>
    </message>
    <message>
        <source>Most users: %1</source>
        <translation>Tối đa: %1 người</translation>
    </message>
    <message>
        <source>Speed (tok/s)</source>
        <translation>Tốc độ (tok/s)</translation>
    </message>
    <message>
        <source>First token (s)</source>
        <translation>Thời gian tới token đầu (giây)</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 mỗi người</translation>
    </message>
    <message>
        <source>%1 in total</source>
        <translation>tổng %1</translation>
    </message>
    <message>
        <source>The KV pool of %1 holds the fewest sequences, so it limits the pipeline.</source>
        <translation>KV pool của %1 chứa ít chuỗi nhất, nên nó giới hạn cả pipeline.</translation>
    </message>
    <message>
        <source>Speed for each user, with stalls for others&apos; prompts (tok/s)</source>
        <translation>Tốc độ mỗi người, tính cả lúc chờ prompt của người khác (tok/s)</translation>
    </message>
    <message>
        <source>Decoding only</source>
        <translation>Chỉ giải mã</translation>
    </message>
    <message>
        <source>With %1 running at once</source>
        <translation>Khi chạy %1 request đồng thời</translation>
    </message>
    <message>
        <source>Show speed against</source>
        <translation>Xem tốc độ theo</translation>
    </message>
    <message>
        <source>Target speed (tok/s)</source>
        <translation>Tốc độ mục tiêu (tok/s)</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Thường gặp</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>token</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>All users</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>First token, low</source>
        <translation>Token đầu, thấp</translation>
    </message>
    <message>
        <source>First token, high</source>
        <translation>Token đầu, cao</translation>
    </message>
    <message>
        <source>Prompt calibrated</source>
        <translation>Prompt đã hiệu chỉnh</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 giờ</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Trò chuyện</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>Agent lập trình</translation>
    </message>
    <message>
        <source>Long documents</source>
        <translation>Tài liệu dài</translation>
    </message>
    <message>
        <source>prompt %1, answer %2</source>
        <translation>prompt %1, trả lời %2</translation>
    </message>
    <message>
        <source>Of %1 requests, %2 running and %3 waiting.</source>
        <translation>Trong %1 request, %2 chạy và %3 chờ.</translation>
    </message>
    <message>
        <source>That includes the draft model&apos;s gain, likely ×%1.</source>
        <translation>Đã gồm mức tăng nhờ mô hình nháp, thường ×%1.</translation>
    </message>
    <message>
        <source>The draft model gains nothing here (likely ×%1).</source>
        <translation>Ở đây mô hình nháp không giúp nhanh hơn (thường ×%1).</translation>
    </message>
    <message>
        <source>MTP gains nothing here (×%1).</source>
        <translation>Ở đây MTP không giúp nhanh hơn (×%1).</translation>
    </message>
    <message>
        <source>That includes MTP&apos;s gain of ×%1 on %2 answers.</source>
        <translation>Đã gồm mức tăng ×%1 nhờ MTP với nội dung %2.</translation>
    </message>
    <message>
        <source>Prompts calibrated ×%1.</source>
        <translation>Tốc độ prompt đã hiệu chỉnh ×%1.</translation>
    </message>
    <message>
        <source>Answers are mostly limited by %1, and prompts by %2.</source>
        <translation>Câu trả lời chủ yếu bị giới hạn bởi %1, còn prompt bởi %2.</translation>
    </message>
    <message>
        <source>staggered</source>
        <translation>rải rác</translation>
    </message>
    <message>
        <source>together</source>
        <translation>cùng lúc</translation>
    </message>
    <message>
        <source>code</source>
        <translation>code</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>hỗn hợp</translation>
    </message>
    <message>
        <source>prose</source>
        <translation>văn xuôi</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>theo layer</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>theo tensor</translation>
    </message>
    <message>
        <source>%1 (likely %2)</source>
        <translation>%1 (thường %2)</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>Speculative decoding</translation>
    </message>
    <message>
        <source>tokens from one step / (checking them + drafted tokens × drafting one), with times in plain steps</source>
        <translation>số token mỗi bước / (thời gian kiểm tra + số token nháp × thời gian viết một token nháp), tính theo bước giải mã thường</translation>
    </message>
    <message>
        <source>Each of %1 drafted tokens is right with a chance of %2, so a step gives %3 tokens.</source>
        <translation>Mỗi token trong %1 token nháp đúng với xác suất %2, nên một bước cho %3 token.</translation>
    </message>
    <message>
        <source>The speeds here include this gain.</source>
        <translation>Các tốc độ ở đây đã gồm mức tăng này.</translation>
    </message>
    <message>
        <source>Prompt speed</source>
        <translation>Tốc độ xử lý prompt</translation>
    </message>
    <message>
        <source>the prompt&apos;s tokens / the sum of these times, with nothing else running</source>
        <translation>số token của prompt / tổng các thời gian sau, khi không có gì khác đang chạy</translation>
    </message>
    <message>
        <source>%1 new tokens, after %2 that are cached</source>
        <translation>%1 token mới, sau %2 token đã có trong cache</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>Thời gian tới token đầu</translation>
    </message>
    <message>
        <source>setting up + prompts waited for, its own included × the time of one + queueing</source>
        <translation>chuẩn bị + số prompt phải chờ, kể cả của mình × thời gian một prompt + xếp hàng</translation>
    </message>
    <message>
        <source>Speed for each user</source>
        <translation>Tốc độ mỗi người dùng</translation>
    </message>
    <message>
        <source>1 / (a step in the middle of the answer + the stall for other users&apos; prompts)</source>
        <translation>1 / (một bước ở giữa câu trả lời + thời gian dừng vì prompt của người khác)</translation>
    </message>
    <message>
        <source>users × the answer&apos;s tokens / the time of a whole request</source>
        <translation>số người dùng × số token trả lời / thời gian của cả request</translation>
    </message>
    <message>
        <source>A whole request: %1</source>
        <translation>Cả request: %1</translation>
    </message>
    <message>
        <source>Overhead and speeds are estimates.</source>
        <translation>Overhead và tốc độ là ước tính.</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>vào %1, ra %2</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Mục đích</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Tùy chỉnh</translation>
    </message>
    <message>
        <source>%1 mid-answer</source>
        <translation>%1 ở giữa câu trả lời</translation>
    </message>
    <message>
        <source>Speculation is expected to gain nothing here: drafting and checking take about as long as they save.</source>
        <translation>Speculative decoding dự kiến không có lợi ở đây: thời gian viết nháp và kiểm tra xấp xỉ thời gian tiết kiệm được.</translation>
    </message>
    <message>
        <source>The request is longer than the context, so it is planned with a prompt of %1 tokens and an answer of %2.</source>
        <translation>Request dài hơn context, nên được tính với prompt %1 token và câu trả lời %2 token.</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>Whether the GPUs that share a layer have a fast link, and not PCIe alone. By default, data-centre boards do.</source>
        <translation>Các GPU dùng chung một layer có liên kết tốc độ cao hay chỉ có PCIe. Mặc định, các bo mạch trung tâm dữ liệu có liên kết này.</translation>
    </message>
    <message>
        <source>One decoding speed that you measured with this plan, for each user.</source>
        <translation>Một tốc độ giải mã bạn đo được với phương án này, cho mỗi người dùng.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Bài đo</translation>
    </message>
    <message>
        <source>too few tokens at once</source>
        <translation>quá ít token mỗi lần</translation>
    </message>
    <message>
        <source>A speed with MTP or a draft model depends on how often the drafts were right. Measure without them: that calibrates the speed with them too.</source>
        <translation>Tốc độ khi dùng MTP hoặc mô hình nháp phụ thuộc vào tỷ lệ nháp đúng. Hãy đo khi tắt chúng: kết quả đó cũng hiệu chỉnh tốc độ khi bật.</translation>
    </message>
    <message>
        <source>A prompt or a micro-batch of under 32 tokens is computed as decoding is, and says little about longer ones.</source>
        <translation>Prompt hoặc micro-batch dưới 32 token được tính như khi giải mã, nên không phản ánh prompt dài hơn.</translation>
    </message>
    <message>
        <source>prompt of %1</source>
        <translation>prompt %1</translation>
    </message>
    <message>
        <source>decoding</source>
        <translation>giải mã</translation>
    </message>
    <message>
        <source>There is no prompt test (pp) or decoding test (tg) of llama-bench here. Include the table&apos;s header line. A test of both (pp+tg) gives neither speed.</source>
        <translation>Không thấy bài đo prompt (pp) hay giải mã (tg) nào của llama-bench. Hãy kèm cả dòng tiêu đề của bảng. Bài đo gộp (pp+tg) không cho biết tốc độ nào trong hai.</translation>
    </message>
    <message>
        <source>To make room, %1 more of the weights go to RAM, which leaves %2.</source>
        <translation>Để có chỗ, thêm %1 trọng số chuyển sang RAM, tức là %2.</translation>
    </message>
    <message>
        <source>Use a micro-batch of %1, with %2</source>
        <translation>Dùng micro-batch %1, với %2</translation>
    </message>
    <message>
        <source>Use a micro-batch of %1</source>
        <translation>Dùng micro-batch %1</translation>
    </message>
    <message>
        <source>first token %1 → %2</source>
        <translation>token đầu %1 → %2</translation>
    </message>
    <message>
        <source>%1 more VRAM</source>
        <translation>thêm %1 VRAM</translation>
    </message>
    <message>
        <source>A micro-batch of %1 would shorten a request from %2 to %3, with the first token after %4 instead of %5.</source>
        <translation>Micro-batch %1 sẽ rút thời gian một request từ %2 xuống %3, với token đầu sau %4 thay vì %5.</translation>
    </message>
    <message>
        <source>Its compute buffer takes %1 more VRAM.</source>
        <translation>Bộ đệm tính toán chiếm thêm %1 VRAM.</translation>
    </message>
    <message>
        <source>Answers come at %2 tok/s instead of %1.</source>
        <translation>Tốc độ trả lời là %2 tok/s thay vì %1.</translation>
    </message>
    <message>
        <source>With speculation: × %1 = %2 tok/s</source>
        <translation>Với speculative decoding: × %1 = %2 tok/s</translation>
    </message>
    <message>
        <source>RigFit does not know the architecture %1, and its file does not describe it in the usual way. Type in its headline figures instead.</source>
        <translation>RigFit không biết kiến trúc %1, và tệp không mô tả nó theo cách thông thường. Hãy nhập tay các thông số chính.</translation>
    </message>
    <message>
        <source>The architecture %1 is unfamiliar, so this is inexact. Its layers are inferred from the keys that other models use.</source>
        <translation>RigFit chưa biết kiến trúc %1, nên kết quả chỉ gần đúng. Các layer được suy ra từ những khóa mà các mô hình khác dùng.</translation>
    </message>
    <message>
        <source>RigFit does not know what these do in this model, so its sizes are estimates: %1.</source>
        <translation>RigFit không biết các mục sau có tác dụng gì trong mô hình này, nên dung lượng chỉ là ước tính: %1.</translation>
    </message>
    <message>
        <source>The checkpoint has %1 parameters, which is not what RigFit makes of its config, so the sizes are estimates.</source>
        <translation>Checkpoint có %1 tham số, không khớp với số RigFit tính từ config, nên dung lượng chỉ là ước tính.</translation>
    </message>
    <message>
        <source>the PCIe bus between RAM and the GPU</source>
        <translation>bus PCIe giữa RAM và GPU</translation>
    </message>
    <message>
        <source>drafted by %1</source>
        <translation>mô hình nháp %1</translation>
    </message>
    <message>
        <source>First token in about %1 (likely %2); a prompt of %3 tokens is read at %4 tok/s.</source>
        <translation>Token đầu sau khoảng %1 (thường %2); prompt %3 token được xử lý ở %4 tok/s.</translation>
    </message>
    <message>
        <source>Answers and prompts are mostly limited by %1.</source>
        <translation>Câu trả lời và prompt đều chủ yếu bị giới hạn bởi %1.</translation>
    </message>
    <message>
        <source>With nothing cached, a prompt that fills the %1 context takes about %2.</source>
        <translation>Khi chưa có cache, prompt lấp đầy context %1 mất khoảng %2.</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Phát hành</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Khả năng</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Giấy phép</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Kho</translation>
    </message>
    <message>
        <source>coding</source>
        <translation>lập trình</translation>
    </message>
    <message>
        <source>reasoning</source>
        <translation>suy luận</translation>
    </message>
    <message>
        <source>vision</source>
        <translation>thị giác</translation>
    </message>
    <message>
        <source>tools</source>
        <translation>công cụ</translation>
    </message>
    <message>
        <source>Repository created: %1</source>
        <translation>Ngày tạo kho: %1</translation>
    </message>
    <message>
        <source>Released, by its repository&apos;s name: %1</source>
        <translation>Phát hành, theo tên kho: %1</translation>
    </message>
    <message>
        <source>Listed by a provider: %1</source>
        <translation>Nhà cung cấp niêm yết: %1</translation>
    </message>
    <message>
        <source>Released: %1</source>
        <translation>Phát hành: %1</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>Giấy phép: %1</translation>
    </message>
    <message>
        <source>Abilities: %1</source>
        <translation>Khả năng: %1</translation>
    </message>
    <message>
        <source>Not known: %1</source>
        <translation>Chưa rõ: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot run %n other model(s) with these settings.</source>
        <translation>
            <numerusform>Với các thiết lập này, %1 không chạy được %n mô hình khác.</numerusform>
        </translation>
    </message>
    <message>
        <source>Release date unknown</source>
        <translation>Chưa rõ ngày phát hành</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1, đời trước</translation>
    </message>
    <message>
        <source>Pre-quantized</source>
        <translation>Lượng tử hóa sẵn</translation>
    </message>
    <message>
        <source>Name or ability</source>
        <translation>Tên hoặc khả năng</translation>
    </message>
    <message>
        <source>vLLM runs this model only with an fp8 cache, so the plan uses one.</source>
        <translation>vLLM chỉ chạy mô hình này với cache fp8, nên phương án dùng fp8.</translation>
    </message>
    <message>
        <source>Compressed %1 to 1</source>
        <translation>Nén %1:1</translation>
    </message>
    <message>
        <source>Use</source>
        <comment>the button that takes a pick</comment>
        <translation>Dùng</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Dùng %1</translation>
    </message>
    <message>
        <source>The currency of all prices. By default, the one chosen in the window.</source>
        <translation>Đơn vị tiền của mọi mức giá. Mặc định là đơn vị đã chọn trong cửa sổ.</translation>
    </message>
    <message>
        <source>What one US dollar is in that currency.</source>
        <translation>Một đô la Mỹ bằng bao nhiêu theo đơn vị tiền đó.</translation>
    </message>
    <message>
        <source>Your own price for a part, such as rtx-3090=900. Repeat it for several.</source>
        <translation>Giá của bạn cho một linh kiện, ví dụ rtx-3090=900. Lặp lại cho nhiều linh kiện.</translation>
    </message>
    <message>
        <source>Only models tuned for code, or with a published score as a coding agent.</source>
        <translation>Chỉ các mô hình tinh chỉnh cho lập trình, hoặc có điểm công bố khi làm agent lập trình.</translation>
    </message>
    <message>
        <source>Only models that read images.</source>
        <translation>Chỉ các mô hình đọc được ảnh.</translation>
    </message>
    <message>
        <source>Only models that reason before they answer.</source>
        <translation>Chỉ các mô hình suy luận trước khi trả lời.</translation>
    </message>
    <message>
        <source>Only models that fit, at this context and speed.</source>
        <translation>Chỉ các mô hình chạy được ở context và tốc độ này.</translation>
    </message>
    <message>
        <source>Only models that keep no weights in RAM beside the GPUs.</source>
        <translation>Chỉ các mô hình không phải chuyển trọng số sang RAM.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Bậc</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Độ tin cậy</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Điểm số</translation>
    </message>
    <message>
        <source>short of memory</source>
        <translation>sát giới hạn</translation>
    </message>
    <message>
        <source>too big</source>
        <translation>thiếu bộ nhớ</translation>
    </message>
    <message>
        <source>%1 context at most</source>
        <translation>context tối đa %1</translation>
    </message>
    <message>
        <source>slow to start</source>
        <translation>token đầu quá chậm</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Mạnh nhất</translation>
    </message>
    <message>
        <source>Fastest of the strong</source>
        <translation>Nhanh nhất trong nhóm mạnh</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Bậc %1</translation>
    </message>
    <message>
        <source>starts in %1</source>
        <translation>token đầu sau %1</translation>
    </message>
    <message>
        <source>under 4 bits, so weaker than its scores</source>
        <translation>dưới 4 bit nên yếu hơn điểm số</translation>
    </message>
    <message>
        <source>look for a file of this quant</source>
        <translation>cần tự tìm tệp ở quant này</translation>
    </message>
    <message>
        <source>No model matches. Clear a filter, or choose another engine.</source>
        <translation>Không có mô hình nào khớp. Hãy bỏ bớt bộ lọc hoặc chọn engine khác.</translation>
    </message>
    <message>
        <source>No pick: the usable models have too few published scores to be ranked with confidence.</source>
        <translation>Không có đề xuất: các mô hình dùng được có quá ít điểm số công bố để xếp hạng chắc chắn.</translation>
    </message>
    <message>
        <source>None of these is usable, which takes %1 tok/s for each user at this context. Try less context, fewer users or a lower speed.</source>
        <translation>Không mô hình nào dùng được, tức là đạt %1 tok/s cho mỗi người dùng ở context này. Hãy giảm context, số người dùng hoặc tốc độ yêu cầu.</translation>
    </message>
    <message>
        <source>fair confidence</source>
        <translation>độ tin cậy khá</translation>
    </message>
    <message>
        <source>low confidence</source>
        <translation>độ tin cậy thấp</translation>
    </message>
    <message>
        <source>a maker&apos;s figure</source>
        <translation>số liệu của hãng</translation>
    </message>
    <message>
        <source>Tiers are estimated from scores of the unquantized models by LMArena and Epoch AI (CC BY 4.0) and by their makers. 1 is the strongest.</source>
        <translation>Bậc được ước tính từ điểm của mô hình chưa lượng tử hóa, theo LMArena, Epoch AI (CC BY 4.0) và các hãng. Bậc 1 mạnh nhất.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Độ mạnh</translation>
    </message>
    <message>
        <source>Strength against speed</source>
        <translation>Độ mạnh theo tốc độ</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Đề xuất</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Lập trình</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>Thị giác</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Suy luận</translation>
    </message>
    <message>
        <source>Only usable</source>
        <translation>Chỉ loại dùng được</translation>
    </message>
    <message>
        <source>Select a row to see what its tier rests on.</source>
        <translation>Chọn một dòng để xem căn cứ xếp bậc.</translation>
    </message>
    <message>
        <source>? Low confidence: one benchmark, or makers&apos; figures alone. Such a model, or a 2-bit file, is listed a tier lower.</source>
        <translation>? Độ tin cậy thấp: chỉ có một bài đo, hoặc chỉ có số liệu của hãng. Mô hình như vậy, hoặc tệp 2 bit, được xếp thấp hơn một bậc.</translation>
    </message>
    <message>
        <source>Start from the given GPUs and RAM, and list what to add or change.</source>
        <translation>Xuất phát từ GPU và RAM đã cho, liệt kê những gì nên thêm hoặc đổi.</translation>
    </message>
    <message>
        <source>The most cards in a rig. By default 4, and 16 of a data-centre class.</source>
        <translation>Số card tối đa trong một cấu hình. Mặc định là 4, với card trung tâm dữ liệu là 16.</translation>
    </message>
    <message>
        <source>The most rated power of a rig&apos;s GPUs and CPU.</source>
        <translation>Tổng công suất định mức tối đa của GPU và CPU.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Linh kiện</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Nhanh hơn</translation>
    </message>
    <message>
        <source>Sooner</source>
        <translation>Token đầu sớm hơn</translation>
    </message>
    <message>
        <source>More context</source>
        <translation>Context tăng thêm</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Nâng cấp</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Cấu hình</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Máy host</translation>
    </message>
    <message>
        <source>★ A pick. † An old or uncertain price, or a modified card. Power is the rated limit of the GPUs and the CPU.</source>
        <translation>★ Đề xuất. † Giá cũ hoặc chưa chắc chắn, hay card đã mod. Công suất là mức định mức của GPU và CPU.</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>Máy chủ GPU</translation>
    </message>
    <message>
        <source>%1 PC</source>
        <translation>Máy %1</translation>
    </message>
    <message>
        <source>old, likely too low</source>
        <translation>giá cũ, có lẽ quá thấp</translation>
    </message>
    <message>
        <source>uncertain offer</source>
        <translation>giá chưa chắc chắn</translation>
    </message>
    <message>
        <source>modified card</source>
        <translation>card đã mod</translation>
    </message>
    <message>
        <source>Already enough</source>
        <translation>Đã đủ dùng</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Rẻ nhất</translation>
    </message>
    <message>
        <source>Best value</source>
        <translation>Đáng tiền nhất</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Nhanh nhất</translation>
    </message>
    <message>
        <source>RAM to %1</source>
        <translation>Nâng RAM lên %1</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>Hiện tại: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Thêm %1</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Đổi sang %1</translation>
    </message>
    <message>
        <source>speed ×%1, first token ×%2 sooner</source>
        <translation>tốc độ ×%1, token đầu sớm hơn ×%2</translation>
    </message>
    <message>
        <source>context up to %1</source>
        <translation>context tới %1</translation>
    </message>
    <message>
        <source>Raise the budget by %1, to %2</source>
        <translation>Tăng ngân sách thêm %1, lên %2</translation>
    </message>
    <message>
        <source>Accept %1 tok/s in place of %2</source>
        <translation>Chấp nhận %1 tok/s thay vì %2</translation>
    </message>
    <message>
        <source>Accept a first token after %1 s in place of %2</source>
        <translation>Chấp nhận chờ token đầu %1 giây thay vì %2</translation>
    </message>
    <message>
        <source>Allow %1 W in place of %2</source>
        <translation>Cho phép %1 W thay vì %2</translation>
    </message>
    <message>
        <source>Allow %1 cards in place of %2</source>
        <translation>Cho phép %1 card thay vì %2</translation>
    </message>
    <message>
        <source>Serve %1 at once in place of %2</source>
        <translation>Phục vụ %1 người cùng lúc thay vì %2</translation>
    </message>
    <message>
        <source>no price known</source>
        <translation>chưa có giá</translation>
    </message>
    <message>
        <source>new</source>
        <translation>mới</translation>
    </message>
    <message>
        <source>used</source>
        <translation>cũ</translation>
    </message>
    <message>
        <source>first token %1</source>
        <translation>token đầu %1</translation>
    </message>
    <message>
        <source>bought used</source>
        <translation>mua cũ</translation>
    </message>
    <message>
        <source>Nothing meets all of the targets. Any one of these changes would do:</source>
        <translation>Không có cấu hình nào đạt mọi mục tiêu. Chỉ cần một trong các thay đổi sau:</translation>
    </message>
    <message>
        <source>None of these devices holds the model under this engine. Try a smaller quant, less context or fewer filters.</source>
        <translation>Không thiết bị nào chứa được mô hình với engine này. Hãy thử quant nhỏ hơn, context ngắn hơn hoặc bớt bộ lọc.</translation>
    </message>
    <message>
        <source>Nothing meets the targets, and easing only one of them is not enough. Ease several, or try a smaller model.</source>
        <translation>Không có cấu hình nào đạt mục tiêu, và nới một mục tiêu là chưa đủ. Hãy nới vài mục tiêu, hoặc thử mô hình nhỏ hơn.</translation>
    </message>
    <message>
        <source>Street prices are in USD. Give the rate of %1 to use them beside your own.</source>
        <translation>Giá thị trường tính bằng USD. Hãy nhập tỷ giá %1 để dùng cùng với giá của bạn.</translation>
    </message>
    <message numerus="yes">
        <source>US street prices up to %1, %n day(s) ago.</source>
        <translation>
            <numerusform>Giá thị trường Mỹ tính đến %1, cách đây %n ngày.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some are from GPU Poet (CC BY-SA 4.0) and Awesome Local Inference Recipes (CC BY 4.0).</source>
        <translation>Một phần lấy từ GPU Poet (CC BY-SA 4.0) và Awesome Local Inference Recipes (CC BY 4.0).</translation>
    </message>
    <message>
        <source>An upgrade of %1 meets the targets for %2</source>
        <translation>Nâng cấp hết %1 là đạt mục tiêu với %2</translation>
    </message>
    <message>
        <source>Each user (tok/s)</source>
        <translation>Mỗi người dùng (tok/s)</translation>
    </message>
    <message>
        <source>Nearest, with one target eased</source>
        <translation>Gần nhất khi nới một mục tiêu</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Đề xuất</translation>
    </message>
    <message>
        <source>Fastest at its price</source>
        <translation>Nhanh nhất trong tầm giá</translation>
    </message>
    <message>
        <source>Speeds are estimates.</source>
        <translation>Tốc độ là ước tính.</translation>
    </message>
    <message>
        <source>1 USD is</source>
        <translation>1 USD bằng</translation>
    </message>
    <message>
        <source>Your PC with 64 GiB</source>
        <translation>Giá máy của bạn, gồm 64 GiB</translation>
    </message>
    <message>
        <source>Type what one costs you. Empty it to go back to the street price.</source>
        <translation>Nhập đơn giá của bạn. Xóa trống để trở lại giá thị trường.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Câu hỏi</translation>
    </message>
    <message>
        <source>What to buy</source>
        <translation>Mua gì</translation>
    </message>
    <message>
        <source>What to upgrade</source>
        <translation>Nâng cấp gì</translation>
    </message>
    <message>
        <source>Buy or rent</source>
        <translation>Mua hay thuê</translation>
    </message>
    <message>
        <source>New only</source>
        <translation>Chỉ hàng mới</translation>
    </message>
    <message>
        <source>Any engine</source>
        <translation>Engine bất kỳ</translation>
    </message>
    <message>
        <source>Let a rig use another engine, in that engine&apos;s usual quant, where it serves better.</source>
        <translation>Cho phép cấu hình dùng engine khác, với quant thông dụng của engine đó, nếu chạy tốt hơn.</translation>
    </message>
    <message>
        <source>Max. cards</source>
        <translation>Số card ≤</translation>
    </message>
    <message>
        <source>Fast enough</source>
        <translation>Đủ nhanh</translation>
    </message>
    <message>
        <source>Buy, rent or use an API?</source>
        <translation>Mua, thuê hay dùng API?</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Of which fixed</source>
        <translation>Phần cố định</translation>
    </message>
    <message>
        <source>Most requests a day</source>
        <translation>Request tối đa mỗi ngày</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Kịch bản</translation>
    </message>
    <message>
        <source>Nothing with a price serves %1 requests a day.</source>
        <translation>Không cách nào có giá đáp ứng được %1 request mỗi ngày.</translation>
    </message>
    <message>
        <source>At %1 requests a day only one way can be priced. %2: %3 a month.</source>
        <translation>Với %1 request mỗi ngày, chỉ tính được giá một cách. %2: %3 mỗi tháng.</translation>
    </message>
    <message>
        <source>At %1 requests a day, owning is cheapest: %2 a month.</source>
        <translation>Với %1 request mỗi ngày, máy riêng rẻ nhất: %2 mỗi tháng.</translation>
    </message>
    <message>
        <source>At %1 requests a day, renting is cheapest: %2 a month.</source>
        <translation>Với %1 request mỗi ngày, thuê rẻ nhất: %2 mỗi tháng.</translation>
    </message>
    <message>
        <source>At %1 requests a day, an API is cheapest: %2 a month.</source>
        <translation>Với %1 request mỗi ngày, API rẻ nhất: %2 mỗi tháng.</translation>
    </message>
    <message>
        <source>This rig does not run the plan, so owning it is left out.</source>
        <translation>Cấu hình này không chạy được phương án, nên không tính máy riêng.</translation>
    </message>
    <message>
        <source>To compare owning, give the machine&apos;s price.</source>
        <translation>Để so sánh máy riêng, hãy nhập giá của máy.</translation>
    </message>
    <message>
        <source>To compare owning, give the machine&apos;s watts.</source>
        <translation>Để so sánh máy riêng, hãy nhập công suất của máy.</translation>
    </message>
    <message>
        <source>Owning is never the cheapest.</source>
        <translation>Máy riêng không rẻ nhất ở mức dùng nào.</translation>
    </message>
    <message>
        <source>Owning wins up to %1 a day.</source>
        <translation>Máy riêng rẻ nhất khi không quá %1 request/ngày.</translation>
    </message>
    <message>
        <source>Owning wins from %1 to %2 a day.</source>
        <translation>Máy riêng rẻ nhất từ %1 đến %2 request/ngày.</translation>
    </message>
    <message>
        <source>The machine never pays back: its electricity alone costs more.</source>
        <translation>Máy không bao giờ hoàn vốn: riêng tiền điện đã đắt hơn.</translation>
    </message>
    <message>
        <source>The machine does not pay back within %1 years.</source>
        <translation>Máy không hoàn vốn trong vòng %1 năm.</translation>
    </message>
    <message>
        <source>The machine pays back in %1 months.</source>
        <translation>Máy hoàn vốn sau %1 tháng.</translation>
    </message>
    <message>
        <source>This rig serves only %1 requests in %2 hours.</source>
        <translation>Cấu hình này chỉ xử lý được %1 request trong %2 giờ.</translation>
    </message>
    <message>
        <source>This rig gives each user %1 tok/s, under the target of %2.</source>
        <translation>Cấu hình này cho mỗi người dùng %1 tok/s, dưới mục tiêu %2.</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Máy riêng</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Thuê</translation>
    </message>
    <message>
        <source>%1 in, %2 out (%3/M tokens)</source>
        <translation>vào %1, ra %2 (%3/triệu token)</translation>
    </message>
    <message>
        <source>Requests a day</source>
        <translation>Request mỗi ngày</translation>
    </message>
    <message>
        <source>Hours on each day</source>
        <translation>Giờ bật mỗi ngày</translation>
    </message>
    <message>
        <source>Machine (%1)</source>
        <translation>Giá máy (%1)</translation>
    </message>
    <message>
        <source>Write-off (months)</source>
        <translation>Khấu hao (tháng)</translation>
    </message>
    <message>
        <source>Busy power (W)</source>
        <translation>Công suất tải (W)</translation>
    </message>
    <message>
        <source>Idle power (%)</source>
        <translation>Công suất nghỉ (%)</translation>
    </message>
    <message>
        <source>Electricity (%1/kWh)</source>
        <translation>Giá điện (%1/kWh)</translation>
    </message>
    <message>
        <source>Rent (%1/h)</source>
        <translation>Giá thuê (%1/giờ)</translation>
    </message>
    <message>
        <source>API input (%1/M)</source>
        <translation>API vào (%1/triệu)</translation>
    </message>
    <message>
        <source>API output (%1/M)</source>
        <translation>API ra (%1/triệu)</translation>
    </message>
    <message>
        <source>API cached input (%)</source>
        <translation>API vào đã cache (%)</translation>
    </message>
    <message>
        <source>Requests a day, from all users together.</source>
        <translation>Số request mỗi ngày của tất cả người dùng.</translation>
    </message>
    <message>
        <source>Hours a day for which your own or a rented machine is on.</source>
        <translation>Số giờ máy riêng hoặc máy thuê được bật mỗi ngày.</translation>
    </message>
    <message>
        <source>The price of the whole machine; 0 if you already own it.</source>
        <translation>Giá trọn bộ máy; nhập 0 nếu bạn đã có.</translation>
    </message>
    <message>
        <source>Months over which its price is written off.</source>
        <translation>Số tháng khấu hao giá máy.</translation>
    </message>
    <message>
        <source>Watts that it draws while it works.</source>
        <translation>Công suất (W) khi máy làm việc.</translation>
    </message>
    <message>
        <source>The percentage of those watts that it draws while it waits.</source>
        <translation>Phần trăm công suất đó khi máy chờ.</translation>
    </message>
    <message>
        <source>The price of a kilowatt-hour.</source>
        <translation>Giá một kWh.</translation>
    </message>
    <message>
        <source>Your own quote for an hour of this rig, in place of the cheapest rented GPUs.</source>
        <translation>Giá thuê một giờ cấu hình này mà bạn có, thay cho các GPU thuê rẻ nhất.</translation>
    </message>
    <message>
        <source>An API&apos;s price for a million input tokens.</source>
        <translation>Giá API cho một triệu token đầu vào.</translation>
    </message>
    <message>
        <source>An API&apos;s price for a million output tokens.</source>
        <translation>Giá API cho một triệu token đầu ra.</translation>
    </message>
    <message>
        <source>The percentage of the input price that an API charges for the context before the prompt.</source>
        <translation>Phần trăm giá đầu vào mà API tính cho context nằm trước prompt.</translation>
    </message>
    <message>
        <source>Market prices are in USD. Give the exchange rate to %1 to use them.</source>
        <translation>Giá thị trường tính bằng USD. Hãy nhập tỷ giá sang %1 để dùng.</translation>
    </message>
    <message>
        <source>Cheaper below %1 requests a day: %2. Above: %3.</source>
        <translation>Dưới %1 request mỗi ngày, rẻ hơn là: %2. Trên mức đó: %3.</translation>
    </message>
    <message>
        <source>No rented GPUs run this plan fast enough.</source>
        <translation>Không có GPU thuê nào chạy phương án này đủ nhanh.</translation>
    </message>
    <message>
        <source>No API price is known for this model; you can give one.</source>
        <translation>Chưa có giá API cho mô hình này; bạn có thể tự nhập.</translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>Bạn nhập: %1.</translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation>Giả định: %1.</translation>
    </message>
    <message>
        <source>Listed: %1.</source>
        <translation>Theo dữ liệu: %1.</translation>
    </message>
    <message>
        <source>Machine: prices of %1.</source>
        <translation>Máy: giá ngày %1.</translation>
    </message>
    <message>
        <source>Rent: the lowest offer at %1 on %2, so expect to pay more.</source>
        <translation>Giá thuê: mức thấp nhất trên %1 ngày %2, thực tế thường cao hơn.</translation>
    </message>
    <message>
        <source>Rent: %1 on %2.</source>
        <translation>Giá thuê: %1 ngày %2.</translation>
    </message>
    <message numerus="yes">
        <source>API: median of %n provider(s) on %1 (%2).</source>
        <translation>
            <numerusform>API: trung vị của %n nhà cung cấp ngày %1 (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost a month (%1)</source>
        <translation>Chi phí mỗi tháng (%1)</translation>
    </message>
    <message>
        <source>full at %1</source>
        <translation>đầy tải ở %1</translation>
    </message>
    <message>
        <source>Your use</source>
        <translation>Mức dùng của bạn</translation>
    </message>
    <message>
        <source>Grey figures are assumptions or listed prices. Type your own over them.</source>
        <translation>Số màu xám là giả định hoặc giá tham khảo. Hãy nhập số của bạn.</translation>
    </message>
    <message>
        <source>In RAM</source>
        <translation>Trong RAM</translation>
    </message>
    <message>
        <source>pure type</source>
        <translation>kiểu thuần</translation>
    </message>
    <message>
        <source>Recommended: %1 with a %2 KV cache. Halving the cache makes it fit.</source>
        <translation>Đề xuất: %1 với KV cache %2. Giảm một nửa cache là chạy được.</translation>
    </message>
    <message>
        <source>Recommended: %1.</source>
        <translation>Đề xuất: %1.</translation>
    </message>
    <message>
        <source>There is room above 4 bits to spend on quality.</source>
        <translation>Còn chỗ để dùng trên 4 bit cho chất lượng tốt hơn.</translation>
    </message>
    <message>
        <source>Under 4 bits, which costs much quality. Nothing wider is usable as the plan stands.</source>
        <translation>Dưới 4 bit nên chất lượng giảm nhiều. Với phương án này, không quant nào lớn hơn dùng được.</translation>
    </message>
    <message>
        <source>The best quant of at least 4 bits that fits.</source>
        <translation>Quant tốt nhất từ 4 bit trở lên mà vẫn chạy được.</translation>
    </message>
    <message>
        <source>The model was released with these 4-bit experts, so other quants save almost nothing.</source>
        <translation>Mô hình được phát hành với các expert 4 bit này, nên các quant khác hầu như không tiết kiệm thêm.</translation>
    </message>
    <message>
        <source>The model was released with these 4-bit experts, so wider quants add nothing.</source>
        <translation>Mô hình được phát hành với các expert 4 bit này, nên quant lớn hơn không thêm được gì.</translation>
    </message>
    <message>
        <source>Of this checkpoint, nothing wider is worth running here.</source>
        <translation>Với checkpoint này, không quant nào lớn hơn đáng chạy ở đây.</translation>
    </message>
    <message>
        <source>The fastest of 4 bits or more.</source>
        <translation>Nhanh nhất trong các quant từ 4 bit trở lên.</translation>
    </message>
    <message>
        <source>The least loss that still fits and is fast enough.</source>
        <translation>Ít suy giảm nhất mà vẫn chạy được và đủ nhanh.</translation>
    </message>
    <message>
        <source>Reported at second hand.</source>
        <translation>Số liệu được dẫn lại.</translation>
    </message>
    <message>
        <source>The author also publishes quants of this model.</source>
        <translation>Tác giả cũng phát hành các quant của mô hình này.</translation>
    </message>
    <message>
        <source>Measured on a later revision of the model.</source>
        <translation>Đo trên một phiên bản mới hơn của mô hình.</translation>
    </message>
    <message>
        <source>Perplexity is noisy: differences of a percent or two rank nothing.</source>
        <translation>Perplexity có nhiễu: chênh lệch một hai phần trăm không đủ để xếp hạng.</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Đề xuất</translation>
    </message>
    <message>
        <source>Best quality</source>
        <translation>Chất lượng tốt nhất</translation>
    </message>
    <message>
        <source>%1 of it is in RAM.</source>
        <translation>Trong đó %1 nằm ở RAM.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>pure %1</source>
        <translation>%1 thuần</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>so với %1</translation>
    </message>
    <message>
        <source>Quality as measured on %1 (%2).</source>
        <translation>Chất lượng đo trên %1 (%2).</translation>
    </message>
    <message>
        <source>The figures are of pure files, all in one block type. A mix of that name keeps some tensors in other types, so its own loss differs.</source>
        <translation>Số liệu là của các tệp thuần, chỉ dùng một kiểu block. Quant hỗn hợp cùng tên giữ một số tensor ở kiểu khác nên mức suy giảm sẽ khác.</translation>
    </message>
    <message>
        <source>measured loss of KLD %1</source>
        <translation>suy giảm đo được KLD %1</translation>
    </message>
    <message>
        <source>loss not measured</source>
        <translation>chưa đo mức suy giảm</translation>
    </message>
    <message>
        <source>On this model a %1 KV cache was measured to cost a KL divergence of %2 (%3).</source>
        <translation>Trên mô hình này, KV cache %1 được đo là gây ra độ phân kỳ KL %2 (%3).</translation>
    </message>
    <message>
        <source>Each bar is the fullest GPU.</source>
        <translation>Mỗi thanh là GPU đầy nhất.</translation>
    </message>
    <message>
        <source>Verdicts count both the GPU and RAM.</source>
        <translation>Kết luận tính cả GPU lẫn RAM.</translation>
    </message>
    <message>
        <source>Perplexity (lower is better)</source>
        <translation>Perplexity (càng thấp càng tốt)</translation>
    </message>
    <message>
        <source>MMLU-Pro (higher is better)</source>
        <translation>MMLU-Pro (càng cao càng tốt)</translation>
    </message>
    <message>
        <source>Files all in one block type, not the mixes of the table.</source>
        <translation>Các tệp chỉ dùng một kiểu block, không phải các quant hỗn hợp trong bảng.</translation>
    </message>
    <message>
        <source>Speed or quality</source>
        <translation>Tốc độ hoặc chất lượng</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Chất lượng</translation>
    </message>
    <message>
        <source>%1, with %2 GiB of RAM</source>
        <translation>%1, với %2 GiB RAM</translation>
    </message>
    <message>
        <source>Meets the need</source>
        <translation>Đáp ứng nhu cầu</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máy</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Phần mềm</translation>
    </message>
    <message>
        <source>People at once</source>
        <translation>Số người dùng cùng lúc</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Độ dài hội thoại</translation>
    </message>
    <message>
        <source>Price to buy</source>
        <translation>Giá mua</translation>
    </message>
    <message>
        <source>Power, at most</source>
        <translation>Công suất tối đa</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>chưa rõ</translation>
    </message>
    <message>
        <source>Speed for each person</source>
        <translation>Tốc độ mỗi người</translation>
    </message>
    <message>
        <source>Wait for an answer</source>
        <translation>Thời gian chờ trả lời</translation>
    </message>
    <message>
        <source>Longest conversation</source>
        <translation>Hội thoại dài nhất</translation>
    </message>
    <message>
        <source>loses much quality</source>
        <translation>giảm nhiều chất lượng</translation>
    </message>
    <message>
        <source>loses some quality</source>
        <translation>giảm chút chất lượng</translation>
    </message>
    <message>
        <source>VRAM of the fullest GPU</source>
        <translation>VRAM của GPU đầy nhất</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>VRAM</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>thiếu %1</translation>
    </message>
    <message>
        <source>and %1 / %2 %3 of RAM</source>
        <translation>và %1 / %2 %3 RAM</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>còn dư %1</translation>
    </message>
    <message>
        <source>none fits</source>
        <translation>không mức nào đủ bộ nhớ</translation>
    </message>
    <message>
        <source>slower above %1, with more in RAM</source>
        <translation>trên %1 chậm hơn vì dùng thêm RAM</translation>
    </message>
    <message>
        <source>all that the model was trained for</source>
        <translation>bằng context huấn luyện của mô hình</translation>
    </message>
    <message>
        <source>the most that RigFit plans for</source>
        <translation>mức tối đa RigFit tính được</translation>
    </message>
    <message>
        <source>limited by memory</source>
        <translation>bị giới hạn bởi bộ nhớ</translation>
    </message>
    <message>
        <source>ceiling %1</source>
        <translation>trần %1</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>thường %1</translation>
    </message>
    <message>
        <source>a long wait</source>
        <translation>chờ lâu</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 ở %2</translation>
    </message>
    <message>
        <source>A prompt of %1 tokens is read at about %2 tok/s.</source>
        <translation>Prompt %1 token được xử lý ở khoảng %2 tok/s.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Có</translation>
    </message>
    <message>
        <source>No: it does not run</source>
        <translation>Không: không chạy được</translation>
    </message>
    <message>
        <source>No: too slow</source>
        <translation>Không: quá chậm</translation>
    </message>
    <message>
        <source>No: too long a wait</source>
        <translation>Không: chờ quá lâu</translation>
    </message>
    <message>
        <source>Only just</source>
        <translation>Vừa đủ</translation>
    </message>
    <message>
        <source>None of these options runs the model.</source>
        <translation>Không phương án nào chạy được mô hình này.</translation>
    </message>
    <message>
        <source>No option meets the need: the nearest, “%1”, is too slow.</source>
        <translation>Không phương án nào đáp ứng nhu cầu: phương án gần nhất, “%1”, quá chậm.</translation>
    </message>
    <message>
        <source>No option meets the need: the nearest, “%1”, takes too long to start an answer.</source>
        <translation>Không phương án nào đáp ứng nhu cầu: phương án gần nhất, “%1”, mất quá lâu mới bắt đầu trả lời.</translation>
    </message>
    <message>
        <source>“%1” comes nearest: it is fast enough, but at the limit of what it holds.</source>
        <translation>“%1” gần đạt nhất: đủ nhanh nhưng đã sát giới hạn sức chứa.</translation>
    </message>
    <message>
        <source>Choose “%1”: at %2, it is the cheapest option that meets the need.</source>
        <translation>Nên chọn “%1”: với giá %2, đây là phương án rẻ nhất đáp ứng nhu cầu.</translation>
    </message>
    <message>
        <source>Choose “%1”: at %2, it is the cheapest option with a known price that meets the need.</source>
        <translation>Nên chọn “%1”: với giá %2, đây là phương án rẻ nhất đáp ứng nhu cầu trong số đã biết giá.</translation>
    </message>
    <message>
        <source>Running a language model on our own hardware</source>
        <translation>Chạy mô hình ngôn ngữ trên phần cứng riêng</translation>
    </message>
    <message>
        <source>Running %1 on our own hardware</source>
        <translation>Chạy %1 trên phần cứng riêng</translation>
    </message>
    <message>
        <source>an AI language model</source>
        <translation>một mô hình ngôn ngữ AI</translation>
    </message>
    <message>
        <source>the AI language model %1</source>
        <translation>mô hình ngôn ngữ AI %1</translation>
    </message>
    <message>
        <source>One person at a time is to use %1.</source>
        <translation>Mỗi lúc một người sẽ dùng %1.</translation>
    </message>
    <message>
        <source>%1 people at once are to use %2.</source>
        <translation>%1 người sẽ cùng lúc dùng %2.</translation>
    </message>
    <message>
        <source>A conversation may hold %1 tokens, the pieces that a model reads and writes: about %2 pages of English.</source>
        <translation>Một cuộc hội thoại có thể dài %1 token (đơn vị văn bản mà mô hình đọc và viết), tức khoảng %2 trang tiếng Anh.</translation>
    </message>
    <message>
        <source>An answer should start within %1 seconds, and then come at %2 tokens a second (tok/s) or more, which is about %3 words.</source>
        <translation>Câu trả lời cần bắt đầu trong %1 giây, sau đó ra ít nhất %2 token mỗi giây (tok/s), tức khoảng %3 từ tiếng Anh.</translation>
    </message>
    <message>
        <source>The options run different models. Whether each is good enough for the work is not judged here.</source>
        <translation>Các phương án chạy mô hình khác nhau. Báo cáo này không đánh giá từng mô hình có đủ tốt cho công việc hay không.</translation>
    </message>
    <message>
        <source>A smaller model, shorter conversations or a machine with more memory would be needed.</source>
        <translation>Cần mô hình nhỏ hơn, hội thoại ngắn hơn hoặc máy có nhiều bộ nhớ hơn.</translation>
    </message>
    <message>
        <source>On it, an answer should start after about %1 and then come at about %2 words a second (%3 tok/s).</source>
        <translation>Trên máy này, câu trả lời dự kiến bắt đầu sau khoảng %1, rồi ra khoảng %2 từ tiếng Anh mỗi giây (%3 tok/s).</translation>
    </message>
    <message>
        <source>The planned machine, “%1”, meets the need.</source>
        <translation>Máy dự kiến, “%1”, đáp ứng nhu cầu.</translation>
    </message>
    <message>
        <source>The planned machine, “%1”, meets the need; to buy one would cost about %2.</source>
        <translation>Máy dự kiến, “%1”, đáp ứng nhu cầu; mua một máy như vậy tốn khoảng %2.</translation>
    </message>
    <message>
        <source>Weights are the model itself. A quant is a compressed copy of them: fewer bits take less memory, and lose some quality.</source>
        <translation>Trọng số chính là mô hình. Quant (lượng tử hóa) là bản nén của trọng số: càng ít bit càng tốn ít bộ nhớ, nhưng chất lượng giảm đi.</translation>
    </message>
    <message>
        <source>The context is how much of a conversation the model keeps in mind. The KV cache is the memory that this takes, for each user. The batch is the number of users at once.</source>
        <translation>Context là phần hội thoại mà mô hình ghi nhớ. KV cache là bộ nhớ cần cho việc đó, tính riêng từng người dùng. Batch là số người dùng cùng lúc.</translation>
    </message>
    <message>
        <source>VRAM is the fast memory of a graphics card (GPU). What does not fit there can be kept in the computer&apos;s RAM, which is slower.</source>
        <translation>VRAM là bộ nhớ tốc độ cao của card đồ họa (GPU). Phần không chứa hết có thể chuyển sang RAM của máy, nhưng chậm hơn.</translation>
    </message>
    <message>
        <source>V cache type</source>
        <translation>Kiểu V cache</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Detect this computer</source>
        <translation>Nhận diện máy này</translation>
    </message>
    <message>
        <source>Save as a new machine…</source>
        <translation>Lưu thành máy mới…</translation>
    </message>
    <message>
        <source>Rename this machine…</source>
        <translation>Đổi tên máy này…</translation>
    </message>
    <message>
        <source>Remove this machine…</source>
        <translation>Xóa máy này…</translation>
    </message>
    <message>
        <source>Detect, save or rename machines</source>
        <translation>Nhận diện, lưu hoặc đổi tên máy</translation>
    </message>
    <message>
        <source>Unsaved machine</source>
        <translation>Máy chưa lưu</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, đã sửa</translation>
    </message>
    <message>
        <source>Save this machine</source>
        <translation>Lưu máy này</translation>
    </message>
    <message>
        <source>Rename the machine</source>
        <translation>Đổi tên máy</translation>
    </message>
    <message>
        <source>Remove %1 from your machines?</source>
        <translation>Xóa %1 khỏi danh sách máy của bạn?</translation>
    </message>
    <message>
        <source>Nothing was detected, so this is an example. Pick your own GPU and RAM.</source>
        <translation>Không nhận diện được phần cứng nên đây chỉ là ví dụ. Hãy chọn GPU và RAM của bạn.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Máy này</translation>
    </message>
    <message>
        <source>Detected as below.</source>
        <translation>Kết quả nhận diện ở bên dưới.</translation>
    </message>
    <message>
        <source>Remove this GPU</source>
        <translation>Bỏ GPU này</translation>
    </message>
    <message>
        <source>Memory and speed</source>
        <translation>Bộ nhớ và tốc độ</translation>
    </message>
    <message>
        <source>Which quant</source>
        <translation>Chọn quant nào</translation>
    </message>
    <message>
        <source>Assumptions and sources</source>
        <translation>Giả định và nguồn</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>After the summary</source>
        <translation>Sau phần tóm tắt</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Báo cáo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Hướng dẫn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>The guide is in English.</source>
        <translation>Hướng dẫn chỉ có bản tiếng Anh.</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Khổ trang</translation>
    </message>
    <message>
        <source>Chart size</source>
        <translation>Cỡ biểu đồ</translation>
    </message>
    <message>
        <source>Width (pixels)</source>
        <translation>Chiều rộng (pixel)</translation>
    </message>
    <message>
        <source>Height (pixels)</source>
        <translation>Chiều cao (pixel)</translation>
    </message>
    <message>
        <source>Slides (16:9)</source>
        <translation>Slide (16:9)</translation>
    </message>
    <message>
        <source>A document&apos;s column</source>
        <translation>Hình trong tài liệu</translation>
    </message>
    <message>
        <source>Speeds and waits are estimates; measure once on the real machine before a large purchase.</source>
        <translation>Tốc độ và thời gian chờ là ước tính; hãy đo một lần trên máy thật trước khi chi khoản lớn.</translation>
    </message>
    <message>
        <source>The need</source>
        <translation>Nhu cầu</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Khuyến nghị</translation>
    </message>
    <message>
        <source>The options</source>
        <translation>Các phương án</translation>
    </message>
    <message>
        <source>What decides it</source>
        <translation>Yếu tố quyết định</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Thuật ngữ</translation>
    </message>
    <message>
        <source>“%1” in detail</source>
        <translation>Chi tiết về “%1”</translation>
    </message>
    <message>
        <source>The KV pool holds %1 requests at %2 context</source>
        <translation>KV pool chứa được %1 request ở context %2</translation>
    </message>
    <message>
        <source>%1: %2 short at %3 context</source>
        <translation>%1: thiếu %2 ở context %3</translation>
    </message>
    <message>
        <source>%1: %2 to spare at %3 context</source>
        <translation>%1: còn dư %2 ở context %3</translation>
    </message>
    <message>
        <source>Each of the %1 GPUs is filled alike.</source>
        <translation>Cả %1 GPU dùng bộ nhớ như nhau.</translation>
    </message>
    <message>
        <source>Price of the whole machine</source>
        <translation>Giá trọn bộ máy</translation>
    </message>
    <message>
        <source>Needed: at least %1 tok/s</source>
        <translation>Cần: ít nhất %1 tok/s</translation>
    </message>
    <message>
        <source>Needed: at most %1 s</source>
        <translation>Cần: tối đa %1 giây</translation>
    </message>
    <message>
        <source>Needed: %1 tokens</source>
        <translation>Cần: %1 token</translation>
    </message>
    <message>
        <source>These run only with less context</source>
        <translation>Chỉ chạy được khi giảm context</translation>
    </message>
    <message>
        <source>Expect about %1 tok/s</source>
        <translation>Dự kiến khoảng %1 tok/s</translation>
    </message>
    <message>
        <source>Expect from %1 to %2 tok/s</source>
        <translation>Dự kiến từ %1 đến %2 tok/s</translation>
    </message>
    <message>
        <source>It does not run at %1 context</source>
        <translation>Không chạy được ở context %1</translation>
    </message>
    <message>
        <source>About %1 tok/s at %2 context</source>
        <translation>Khoảng %1 tok/s ở context %2</translation>
    </message>
    <message>
        <source>What to export: report, memory, speed, users, quants, quality, pinned, rigs, cost, models or window.</source>
        <translation>Nội dung cần xuất: report, memory, speed, users, quants, quality, pinned, rigs, cost, models hoặc window.</translation>
    </message>
    <message>
        <source>The pages of an exported report.</source>
        <translation>Khổ trang của báo cáo được xuất.</translation>
    </message>
    <message>
        <source>What follows a report&apos;s summary: any of detail, quants, cost and sources, or none.</source>
        <translation>Các phần sau tóm tắt của báo cáo: chọn trong detail, quants, cost và sources, hoặc none.</translation>
    </message>
    <message>
        <source>The tab to show: plan, quants, compare, rigs, models, run or formulas.</source>
        <translation>Tab cần hiển thị: plan, quants, compare, rigs, models, run hoặc formulas.</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>Xuất báo cáo…</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Công thức</translation>
    </message>
    <message>
        <source>The icons are Bootstrap Icons (MIT).</source>
        <translation>Biểu tượng lấy từ Bootstrap Icons (MIT).</translation>
    </message>
    <message>
        <source>Nothing is pinned yet</source>
        <translation>Chưa ghim kịch bản nào</translation>
    </message>
    <message>
        <source>Pin this scenario, change the machine, the model or a setting, and pin again. They will stand side by side here and in the report.</source>
        <translation>Ghim kịch bản này, đổi máy, mô hình hoặc một thiết lập, rồi ghim tiếp. Chúng sẽ nằm cạnh nhau ở đây và trong báo cáo.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>Now change something, and pin again to compare.</source>
        <translation>Giờ hãy đổi một thứ rồi ghim tiếp để so sánh.</translation>
    </message>
    <message>
        <source>Against context</source>
        <translation>Theo context</translation>
    </message>
    <message>
        <source>Against users</source>
        <translation>Theo số người dùng</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Ghim</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Đã ghim</translation>
    </message>
    <message>
        <source>Keep this scenario on the Compare tab (Ctrl+P).</source>
        <translation>Giữ kịch bản này ở tab So sánh (Ctrl+P).</translation>
    </message>
    <message>
        <source>A plan holds %1 pins. Unpin one on the Compare tab.</source>
        <translation>Một phương án ghim được tối đa %1 kịch bản. Hãy bỏ ghim một kịch bản ở tab So sánh.</translation>
    </message>
    <message>
        <source>Choose “%1”, at %2: it is the only one of these that meets the need.</source>
        <translation>Nên chọn “%1”, giá %2: trong các phương án này chỉ nó đáp ứng nhu cầu.</translation>
    </message>
    <message>
        <source>Without buying</source>
        <translation>Nếu không mua</translation>
    </message>
    <message>
        <source>If the data may leave our hands, the machine can be rented, or the model used as an online service (an API).</source>
        <translation>Nếu dữ liệu được phép ra bên ngoài, có thể thuê máy hoặc dùng mô hình qua dịch vụ trực tuyến (API).</translation>
    </message>
    <message>
        <source>Use new prices only, never second-hand ones.</source>
        <translation>Chỉ tính giá hàng mới.</translation>
    </message>
    <message>
        <source>Leave out rigs that cost more, and those with no price.</source>
        <translation>Bỏ các cấu hình đắt hơn và các cấu hình chưa có giá.</translation>
    </message>
    <message>
        <source>The parameters read for each token, if the model has experts.</source>
        <translation>Số tham số active cho mỗi token, nếu mô hình có expert.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Cách</translation>
    </message>
    <message>
        <source>Per month</source>
        <translation>Mỗi tháng</translation>
    </message>
    <message>
        <source>Price date</source>
        <translation>Ngày báo giá</translation>
    </message>
    <message>
        <source>Also runs</source>
        <translation>Chạy thêm được</translation>
    </message>
    <message>
        <source>Recommended: %1 at %2 context, if that is enough. It does not fit at the context that you asked for.</source>
        <translation>Đề xuất: %1 với context %2, nếu như vậy là đủ. Với context bạn yêu cầu thì không đủ bộ nhớ.</translation>
    </message>
    <message>
        <source>Nothing to recommend: %1 fits, but gives %2, and the minimum is %3. Choose a smaller model or a faster rig.</source>
        <translation>Không có gì để đề xuất: %1 đủ bộ nhớ, nhưng tốc độ %2, dưới mức tối thiểu %3. Hãy chọn mô hình nhỏ hơn hoặc cấu hình nhanh hơn.</translation>
    </message>
    <message>
        <source>This plan cannot run, so what you measured was different: the engine or the driver moved part of it to RAM.</source>
        <translation>Phương án này không chạy được, nên số đo không phải của nó: engine hoặc driver đã chuyển một phần sang RAM.</translation>
    </message>
    <message>
        <source>Speed falls as the context fills, so a speed without its depth calibrates only in part. Add it again with the tokens that the context held (--depth).</source>
        <translation>Tốc độ giảm khi context đầy dần, nên số đo thiếu độ sâu chỉ hiệu chỉnh được một phần. Hãy thêm lại kèm số token trong context lúc đó (--depth).</translation>
    </message>
    <message>
        <source>Each user&apos;s speed, with %1 full</source>
        <translation>Tốc độ mỗi người khi đầy %1</translation>
    </message>
    <message>
        <source>Expected speed, with %1 full</source>
        <translation>Tốc độ dự kiến khi đầy %1</translation>
    </message>
    <message>
        <source>Too big</source>
        <comment>for a GPU</comment>
        <translation>Không đủ bộ nhớ</translation>
    </message>
    <message>
        <source>Too big</source>
        <comment>for RAM</comment>
        <translation>Không đủ bộ nhớ</translation>
    </message>
    <message>
        <source>All on the GPU</source>
        <translation>Nằm trọn trên GPU</translation>
    </message>
    <message>
        <source>No tier: too few published scores</source>
        <translation>Chưa xếp bậc vì thiếu điểm số công bố</translation>
    </message>
    <message>
        <source>already owned</source>
        <translation>đã có sẵn</translation>
    </message>
    <message>
        <source>Keep “%1”: it meets the need, and there is nothing to buy.</source>
        <translation>Nên giữ “%1”: máy đáp ứng nhu cầu và không cần mua gì thêm.</translation>
    </message>
    <message>
        <source>This %1 model does not generate text: it is an embedding model, an encoder or similar. It keeps no KV cache, and RigFit does not plan it.</source>
        <translation>Mô hình %1 này là mô hình embedding, encoder hoặc loại khác không sinh văn bản. Nó không có KV cache, nên RigFit không tính cho nó.</translation>
    </message>
    <message>
        <source>%1 is not an Ollama setting. It should reach the llama-server that Ollama starts, for every model; this has not been tried.</source>
        <translation>%1 không phải thiết lập của Ollama. Nó sẽ được truyền tới llama-server mà Ollama khởi chạy, cho mọi mô hình; điều này chưa được thử.</translation>
    </message>
    <message>
        <source>also runs %1</source>
        <translation>chạy thêm được %1</translation>
    </message>
    <message>
        <source>The likely range covers about 8 in 10 published runs by authors whose data was not used in the fit.</source>
        <translation>Khoảng thường gặp bao được chừng 8 trên 10 số đo đã công bố của những tác giả không được dùng để khớp hằng số.</translation>
    </message>
    <message>
        <source>Answer type</source>
        <translation>Loại câu trả lời</translation>
    </message>
    <message>
        <source>Max. sequences</source>
        <translation>Số chuỗi tối đa</translation>
    </message>
    <message>
        <source>Min. speed (tok/s)</source>
        <translation>Tối thiểu (tok/s)</translation>
    </message>
    <message>
        <source>I own this machine</source>
        <translation>Tôi đã có máy này</translation>
    </message>
    <message>
        <source>any quant, calculated</source>
        <translation>tính được mọi quant</translation>
    </message>
    <message>
        <source>%1, set up otherwise</source>
        <translation>%1, đổi thiết lập</translation>
    </message>
    <message>
        <source>As the context grows, more of the weights move to RAM.</source>
        <translation>Context càng dài, càng nhiều trọng số chuyển sang RAM.</translation>
    </message>
    <message>
        <source>Your current machine already meets the targets for %1</source>
        <translation>Máy hiện tại đã đạt mục tiêu với %1</translation>
    </message>
    <message>
        <source>Only scored models that fit are shown.</source>
        <translation>Chỉ hiện các model có điểm và chạy được.</translation>
    </message>
    <message>
        <source>The generic engine is not a real program. Choose another engine to get a command.</source>
        <translation>Engine chung không phải chương trình thật. Hãy chọn một engine khác để có lệnh.</translation>
    </message>
    <message>
        <source>Max. power (W)</source>
        <translation>Công suất tối đa (W)</translation>
    </message>
    <message>
        <source>Delete selected</source>
        <translation>Xóa dòng đã chọn</translation>
    </message>
    <message>
        <source>Compression of the conversation</source>
        <translation>Mức nén hội thoại</translation>
    </message>
    <message>
        <source>the KV pool holds %1 requests</source>
        <translation>KV pool chứa được %1 request</translation>
    </message>
    <message>
        <source>%1 serves %2 of %3 users at once, if each fills %4. The others wait.</source>
        <translation>%1 phục vụ cùng lúc %2 trong %3 người nếu mỗi người dùng đầy %4. Số còn lại phải chờ.</translation>
    </message>
    <message>
        <source>Slower, tight, or a less sure buy</source>
        <translation>Chậm hơn, sát giới hạn hoặc rủi ro khi mua</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n more, at a far higher price or with none.</source>
        <translation>
            <numerusform>Bảng còn %n cấu hình khác, giá cao hơn nhiều hoặc chưa có giá.</numerusform>
        </translation>
    </message>
    <message>
        <source>per GiB, %1 in all</source>
        <translation>mỗi GiB, tổng %1</translation>
    </message>
    <message>
        <source>each, %1 in all</source>
        <translation>mỗi chiếc, tổng %1</translation>
    </message>
    <message>
        <source>context %1 → %2</source>
        <translation>context %1 → %2</translation>
    </message>
    <message>
        <source>but slow</source>
        <translation>nhưng chậm</translation>
    </message>
    <message>
        <source>but slow to start</source>
        <translation>nhưng chờ lâu</translation>
    </message>
    <message>
        <source>Choose “%1”: with more compression, which costs a little quality, it meets the need.</source>
        <translation>Nên chọn “%1”: nén thêm, chất lượng giảm chút ít, là đáp ứng nhu cầu.</translation>
    </message>
    <message>
        <source>Choose “%1”: with other settings, it meets the need.</source>
        <translation>Nên chọn “%1”: chỉ cần đổi thiết lập là đáp ứng nhu cầu.</translation>
    </message>
    <message>
        <source>%1: %2 of these %3 fit with the present settings</source>
        <translation>%1: với thiết lập hiện tại, %2 trong %3 chạy được</translation>
    </message>
    <message>
        <source>Expected speed for each user</source>
        <translation>Tốc độ dự kiến mỗi người dùng</translation>
    </message>
    <message>
        <source>Time to first token, where less is better</source>
        <translation>Thời gian tới token đầu, càng thấp càng tốt</translation>
    </message>
    <message>
        <source>In use</source>
        <comment>of a pick</comment>
        <translation>Đang dùng</translation>
    </message>
    <message>
        <source>Choose “%1”: the options ask for different amounts, and it meets the largest need that any can.</source>
        <translation>Nên chọn “%1”: các phương án đặt nhu cầu khác nhau, và nó đáp ứng nhu cầu lớn nhất có thể.</translation>
    </message>
    <message>
        <source>Choose “%1”: it meets the need, and the cheaper options do so only at under 4 bits.</source>
        <translation>Nên chọn “%1”: nó đáp ứng nhu cầu, còn các phương án rẻ hơn phải nén dưới 4 bit.</translation>
    </message>
    <message>
        <source>Choose “%1”: it meets the need with the best model or quant.</source>
        <translation>Nên chọn “%1”: đáp ứng nhu cầu với mô hình hoặc quant tốt nhất.</translation>
    </message>
    <message>
        <source>Choose “%1”: it meets the need, and is the fastest of those that price does not tell apart.</source>
        <translation>Nên chọn “%1”: đáp ứng nhu cầu, và nhanh nhất trong các phương án không phân biệt được bằng giá.</translation>
    </message>
    <message>
        <source>Choose “%1”: it meets the need, though its price is not known.</source>
        <translation>Nên chọn “%1”: đáp ứng nhu cầu, dù chưa rõ giá.</translation>
    </message>
    <message>
        <source>No: too long for the model</source>
        <translation>Không: quá dài với mô hình</translation>
    </message>
    <message>
        <source>No option meets the need: the model of the nearest, “%1”, was not trained for so long a conversation.</source>
        <translation>Không phương án nào đáp ứng nhu cầu: mô hình của phương án gần nhất, “%1”, không được huấn luyện cho hội thoại dài như vậy.</translation>
    </message>
    <message>
        <source>Its model is compressed to under 4 bits, which costs much quality.</source>
        <translation>Mô hình bị nén xuống dưới 4 bit nên chất lượng giảm nhiều.</translation>
    </message>
    <message>
        <source>VRAM needed per GPU</source>
        <translation>VRAM cần cho mỗi GPU</translation>
    </message>
    <message>
        <source>a buyer&apos;s own figures</source>
        <translation>số liệu của một người mua</translation>
    </message>
    <message>
        <source>%1, picked by RigFit</source>
        <translation>%1, do RigFit chọn</translation>
    </message>
    <message>
        <source>even at %1</source>
        <translation>hòa ở %1</translation>
    </message>
    <message>
        <source>The cheapest sure way to meet the targets for %1 costs %2</source>
        <translation>Cách rẻ và chắc chắn nhất để %1 đạt mục tiêu tốn %2</translation>
    </message>
    <message>
        <source>About %1 tok/s for each user at %2 context, and %3 in total</source>
        <translation>Khoảng %1 tok/s mỗi người ở context %2, tổng %3</translation>
    </message>
    <message>
        <source>%1 is the strongest model that fits and writes fast enough</source>
        <translation>%1 là mô hình mạnh nhất vừa chạy được vừa đủ nhanh</translation>
    </message>
    <message>
        <source>Use %1 with a %2 KV cache</source>
        <translation>Dùng %1 với KV cache %2</translation>
    </message>
    <message>
        <source>At context length</source>
        <translation>Ở độ dài context</translation>
    </message>
    <message>
        <source>“%3” would meet the need for %4; so does the planned machine, “%1”, at about %2 to buy.</source>
        <translation>“%3” đáp ứng nhu cầu với giá %4; máy dự kiến, “%1”, cũng đáp ứng, với giá mua khoảng %2.</translation>
    </message>
    <message>
        <source>some rigs under %1</source>
        <translation>một số cấu hình dùng %1</translation>
    </message>
    <message>
        <source>%1 is none of the models here. Choose one from the list.</source>
        <translation>%1 không phải là mô hình nào ở đây. Hãy chọn một mô hình trong danh sách.</translation>
    </message>
</context>
</TS>
