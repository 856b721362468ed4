#include "tests/benchmarks/inputs.h"

#include "app/common/catalogue/example.h"
#include "app/common/storage/librarystore.h"
#include "app/common/storage/modelfile.h"
#include "app/common/storage/modelidentity.h"
#include "app/common/storage/planfile.h"
#include "core/plan/speedups.h"

#include <QDir>

#include <filesystem>

namespace rigfit::benchmarks {

using namespace fixtures;

GgufFile llamaGguf(Count layers, Count words)
{
    GgufFile file;
    file.text("general.architecture", "llama").number("general.file_type", 14).number("llama.block_count", layers);
    file.number("llama.embedding_length", 4096).number("llama.context_length", 131'072);
    file.number("llama.attention.head_count", 32).number("llama.attention.head_count_kv", 8).vocabulary(words);
    Model model = *llama8b();
    model.layers.resize(layers, model.layers.front());
    return file.tensorsOf(model, BlockType::Q4_K);
}

std::string benchTable(Count rows)
{
    std::string table = "| params | test | t/s |\n";
    for (Count row = 0; row < rows; ++row)
        table += "| 8.03 B | tg128 @ d" + std::to_string(4 * row) + " | 40.00 ± 0.1 |\n";
    return table;
}

std::string serverLog(Count lines)
{
    std::string log = "load_tensors: CUDA0 model buffer size = 4403.49 MiB\n"
                      "llama_kv_cache: CUDA0 KV buffer size = 1024.00 MiB\n";
    for (Count line = 0; line < lines; ++line)
        log += "slot update_slots: id 0 | task " + std::to_string(line) + " | prompt done, n_tokens = 512\n";
    return log;
}

QString writePlan(const Home& home, Count pins)
{
    const Catalogue catalogue;
    Sizer sizer;
    Document document{
        placingItself(withModel(exampleScenario(catalogue, sizer), catalogue.findModel("glm-4.5-air"), sizer))};
    document.scenario.rig.ram.size = gibibytes(128);
    for (Count pin = 0; pin < pins; ++pin)
        document.pinned.push_back(
            {withGpus(document.scenario, std::vector(1 + pin % 4, gpuOf(catalogue.devices()[20 + pin])))});
    const QString path = home.path(QString("%1-pins.rigfit").arg(pins));
    savePlan(path, document, catalogue);
    return path;
}

void writeLibrary(const Home& home, Count modelsAndMeasurements)
{
    const Catalogue catalogue;
    Sizer sizer;
    Model model = loadModel(home.write("own.gguf", llamaGguf(32, 1)));
    const Outcome example(exampleScenario(catalogue, sizer));
    LibraryStore(home.path(".local/share/rigfit"), catalogue, sizer).update([&](Library& library) {
        for (Count index = 0; index < modelsAndMeasurements; ++index) {
            model.id.clear();
            model.name = "Tune " + std::to_string(index);
            library.add(identified(model));
            library.measurements.push_back(measurementOf(example, 40, Tokens(1 + index)));
        }
    });
}

void writeModelsOnDisk(const Home& home, Count files)
{
    QDir().mkpath(home.path(".local/share/rigfit"));
    const std::string first = home.write("models/0.gguf", llamaGguf(32, 1)).toStdString();
    for (Count file = 1; file < files; ++file)
        std::filesystem::create_hard_link(first, home.path(QString("models/%1.gguf").arg(file)).toStdString());
}

} // namespace rigfit::benchmarks
