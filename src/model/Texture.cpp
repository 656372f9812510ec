#include "model/Texture.h"

#include <algorithm>

namespace impetus {

const ParamSpec& getTextureSpec()
{
    static const ParamSpec spec{.kind = ParamSpec::Kind::Choice,
                                .choices = {{"none", Text::tr("Plain colour")},
                                            {"basketball", Text::tr("Basketball")},
                                            {"tennis_ball", Text::tr("Tennis ball")},
                                            {"football", Text::tr("Football")},
                                            {"beach_ball", Text::tr("Beach ball")},
                                            {"steel", Text::tr("Steel")},
                                            {"monkey", Text::tr("Monkey")},
                                            {"sun", Text::tr("Sun")},
                                            {"earth", Text::tr("Earth")},
                                            {"earth_with_cannon", Text::tr("Earth with a cannon")},
                                            {"moon", Text::tr("Moon")},
                                            {"jupiter", Text::tr("Jupiter")}}};
    return spec;
}

Texture findTextureByName(const std::string& name)
{
    const std::vector<ParamSpec::Choice>& choices = getTextureSpec().choices;
    const auto found = std::ranges::find(choices, Text::Content(Text::TranslationKey{name.c_str()}),
                                         [](const ParamSpec::Choice& choice) { return choice.label.getContent(); });
    return found == choices.end() ? Texture::None : static_cast<Texture>(found - choices.begin());
}

} // namespace impetus
