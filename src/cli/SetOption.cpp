#include "cli/SetOption.h"

#include "io/Numbers.h"
#include "io/Presets.h"
#include "model/IdLookup.h"
#include "model/PropertyEdits.h"

namespace impetus {

LoadedDocument loadDocumentWithOverrides(const Arguments& arguments, const Labs& labs)
{
    const std::optional<QString> operand = arguments.getOperand();
    if (!operand)
        throw InputError(Text::tr("Name an experiment file, a lab or a preset. “impetus list” shows them."));
    LoadedDocument document = loadNamedDocument(*operand, labs);
    Experiment& experiment = document.experiment;

    std::vector<PropertyValue> edits;
    for (const QString& assignment : arguments.getValues("set")) {
        withErrorContext(toText("--set " + assignment), [&] {
            const auto [name, value] = splitAtEquals(assignment, "KEY=VALUE");
            const PropertyPath property = findPropertyPath(experiment, name.toStdString());
            edits.push_back({property, parseValue(*property.spec, value)});
        });
    }
    if (!edits.empty())
        experiment = withErrorContext(toText("--set " + arguments.getValues("set").join(" --set ")),
                                      [&] { return applyProperties(experiment, edits); });
    return document;
}

} // namespace impetus
