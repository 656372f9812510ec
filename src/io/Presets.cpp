#include "io/Presets.h"

#include "io/ExperimentFile.h"
#include "io/JsonReader.h"
#include "io/MessageFormatter.h"
#include "model/IdLookup.h"

#include <QCryptographicHash>
#include <QDir>

namespace impetus {

namespace {

std::vector<Preset> listBundledFiles(const QString& directoryName, const Lab& lab)
{
    std::vector<Preset> presets;
    for (const QFileInfo& entry :
         QDir(":/" + directoryName + u'/' + QString::fromStdString(lab.id)).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const JsonReader root = JsonReader::parseDocument(bytes);
        const auto readText = [&](const char* key) {
            return Text::fromContentString(root.getMember(key).readOptionalString());
        };
        const JsonReader topic = root.getMember("topic");
        presets.push_back({entry.baseName().section(u'-', 1).toStdString(), readText("title"), entry.filePath(),
                           readText("question"), readText("description"),
                           topic.isPresent() ? std::optional(readTopic(topic)) : std::nullopt});
    }
    return presets;
}

} // namespace

std::vector<Preset> listLabPresets(const Lab& lab)
{
    return listBundledFiles("presets", lab);
}

std::vector<Preset> listLabLessons(const Lab& lab)
{
    return listBundledFiles("lessons", lab);
}

QByteArray computeFileHash(const QString& path)
{
    const QFileInfo info(path);
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    const bool hashed = info.isFile() && info.size() <= qint64{maxFileMebibytes} << 20 &&
                        file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return hashed ? hash.result().toHex() : QByteArray();
}

LoadedDocument loadFile(const QString& path, const Labs& labs)
{
    // Hashed first, so that a write between the two reads is detected as an external change.
    const QByteArray fileHash = computeFileHash(path);
    return {readExperiment(path, labs), QFileInfo(path).absoluteFilePath(), {}, false, fileHash};
}

LoadedDocument loadPreset(const Lab& lab, const Preset& preset)
{
    return {readExperiment(preset.path, {&lab}), {}, preset.id};
}

LoadedDocument loadNamedDocument(const QString& name, const Labs& labs)
{
    const QFileInfo file(name);
    if ((file.exists() && !file.isDir()) || name.contains(u'.') || name.count(u'/') > 1 || file.isAbsolute())
        return loadFile(name, labs);

    return withErrorContext(Text::tr("%1 is no file, lab or preset").withArguments(toText(name)), [&] {
        const Lab& lab = findLab(labs, name.section(u'/', 0, 0).toStdString());
        std::vector<Preset> presets = listLabPresets(lab);
        std::ranges::move(listLabLessons(lab), std::back_inserter(presets));
        const std::string id = name.section(u'/', 1).toStdString();
        const Preset& preset = id.empty() ? presets.front() : findById(presets, id);
        return loadPreset(lab, preset);
    });
}

} // namespace impetus
