#include "app/common/storage/modelfile.h"

#include "app/common/storage/files.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/tr.h"
#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/formats/config/configreader.h"
#include "core/formats/gguf/ggufreader.h"
#include "core/formats/safetensors.h"
#include "core/formats/shardnames.h"

#include <QDir>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <set>

namespace rigfit {
namespace {

GgufHeader headerOf(const QString& path)
{
    return blaming(path.toStdString(), [&] {
        const FileStart start(path);
        if (start.bytes().empty())
            throw Error(Fault::FileEmpty);
        if (!isGguf(start.bytes()))
            refuseOtherFiles(start.bytes());
        return readGgufHeader(start.bytes(), start.fileSize());
    });
}

Model readFrom(const QFileInfo& file, Model model)
{
    // A checkpoint is its folder, since fine-tunes may link to one config. A pipe has no real path.
    const QFileInfo origin = model.location.empty() ? file : QFileInfo(qs(model.location));
    if (file.isFile())
        model.id = idOf(model, origin.canonicalFilePath());
    return model;
}

Model loadGguf(const QFileInfo& file, const FileStart& start)
{
    const std::vector<std::string> names = shardNames(file.fileName().toStdString());
    std::vector<GgufHeader> shards;
    for (const std::string& name : names) {
        const QString path = file.dir().filePath(qs(name));
        if (!QFileInfo::exists(path))
            throw Error(AppFault::ShardMissing, {name});
        shards.push_back(names.size() == 1 ? readGgufHeader(start.bytes(), start.fileSize()) : headerOf(path));
    }
    Model model = readGgufModel(shards, names.front());
    model.name = modelNameOfGguf(file.fileName(), model);
    model.location = QDir::toNativeSeparators(file.absoluteDir().filePath(qs(names.front()))).toStdString();
    return readFrom(file, std::move(model));
}

/// The Hub's cache keeps a repository's files in models--OWNER--NAME/snapshots/COMMIT.
std::string nameOfFolder(const QDir& folder)
{
    static const QRegularExpression snapshot(QStringLiteral("models--[^/]+--([^/]+)/snapshots/[^/]+$"));
    const auto match = snapshot.match(folder.absolutePath());
    return (match.hasMatch() ? match.captured(1) : QDir(folder.absolutePath()).dirName()).toStdString();
}

Model loadConfig(const QFileInfo& file, std::optional<ParameterCount> count = {})
{
    // Only a file under its own name is sure to belong with the folder around it.
    const bool inItsFolder = file.fileName() == u"config.json";
    const QString quantConfig = file.dir().filePath(QStringLiteral("hf_quant_config.json"));
    Model model = blaming(file.filePath().toStdString(), [&] {
        const std::string quantText = inItsFolder && QFileInfo::exists(quantConfig) ? readRegularText(quantConfig) : "";
        return readConfig(readText(file.filePath()), {quantText, count});
    });
    const bool isNameless = file.fileName().startsWith(u"config") || file.fileName() == u"params.json";
    model.name = isNameless ? nameOfFolder(file.absoluteDir()) : file.completeBaseName().toStdString();
    return model;
}

QString indexOf(const QDir& folder)
{
    return folder.filePath(QStringLiteral("model.safetensors.index.json"));
}

std::optional<ParameterCount> countInIndex(const QDir& folder)
{
    const QString index = indexOf(folder);
    if (!QFileInfo::exists(index))
        return std::nullopt;
    return blaming(index.toStdString(), [&] {
        const Json json = parseJson(readRegularText(index));
        return parametersSaid(Fields(json), "metadata", "total_parameters");
    });
}

std::set<std::string> checkpointFiles(const QDir& folder)
{
    const QString index = indexOf(folder);
    std::set<std::string> names;
    if (QFileInfo::exists(index)) {
        blaming(index.toStdString(), [&] {
            const Json json = parseJson(readRegularText(index));
            const Fields map = Fields(json).object("weight_map");
            for (const std::string& tensor : map.keys())
                names.insert(QFileInfo(qs(map.text(tensor.c_str()))).fileName().toStdString());
        });
        return names;
    }
    // Some repositories hold the weights a second time, as consolidated.safetensors.
    QStringList files = folder.entryList({QStringLiteral("model*.safetensors")}, QDir::Files);
    if (files.isEmpty())
        files = folder.entryList({QStringLiteral("consolidated*.safetensors")}, QDir::Files);
    for (const QString& file : files) {
        for (const std::string& shard : shardNames(file.toStdString()))
            names.insert(shard);
    }
    return names;
}

/// Nothing unless the weights are all there. People often fetch a repository without them.
std::vector<CheckpointTensor> checkpointTensors(const QDir& folder)
{
    std::vector<CheckpointTensor> tensors;
    for (const std::string& name : checkpointFiles(folder)) {
        const QString path = folder.filePath(qs(name));
        if (!QFileInfo(path).isFile())
            return {};
        const FileStart start(path);
        if (!isSafetensors(start.bytes()))
            return {};
        const auto listed = blaming(path.toStdString(), [&] { return readSafetensorsHeader(start.bytes()); });
        tensors.insert(tensors.end(), listed.begin(), listed.end());
    }
    return tensors;
}

Model loadFolder(const QDir& folder)
{
    const QFileInfo config = configIn(folder);
    refuseSpecialFile(config.filePath());
    const auto tensors = checkpointTensors(folder);
    Model model = loadConfig(config, tensors.empty() ? countInIndex(folder) : parametersIn(tensors));
    if (!tensors.empty()) {
        applyCheckpointSizes(model, tensors);
        model.location = QDir::toNativeSeparators(folder.absolutePath()).toStdString();
    }
    return readFrom(config, std::move(model));
}

} // namespace

QFileInfo configIn(const QDir& folder)
{
    const QFileInfo config(folder.filePath(QStringLiteral("config.json")));
    const QFileInfo params(folder.filePath(QStringLiteral("params.json")));
    return config.exists() || !params.exists() ? config : params;
}

Model loadModel(const QString& path)
{
    return blaming(path.toStdString(), [&] {
        const QFileInfo file(path);
        if (file.isDir())
            return loadFolder(QDir(path));
        if (file.isFile()) {
            const FileStart start(path);
            if (isGguf(start.bytes()))
                return loadGguf(file, start);
            if (isSafetensors(start.bytes()))
                return loadFolder(file.dir());
            if (start.fileSize() > limits::textFile && !start.bytes().starts_with('{'))
                throw Error(Fault::NotAModel);
        }
        return readFrom(file, loadConfig(file));
    });
}

VisionTower loadProjector(const QString& path)
{
    VisionTower tower = blaming(path.toStdString(), [&] { return readGgufProjector(headerOf(path)); });
    tower.location = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath()).toStdString();
    return tower;
}

std::string modelNameOfGguf(const QString& fileName, const Model& model)
{
    const QString stem =
        QFileInfo(fileName).fileName().section(QStringLiteral(".gguf"), 0, 0, QString::SectionCaseInsensitiveSeps);
    QString name = qs(withoutShardNumbers(stem.toStdString()));
    if (const QString quant = qs(model.format);
        name.size() > quant.size() + 1 && name.endsWith(quant, Qt::CaseInsensitive))
        name.chop(quant.size() + 1);
    const bool isBlob = name.startsWith(u"sha256");
    return isBlob && !model.name.empty() ? model.name : name.toStdString();
}

} // namespace rigfit
