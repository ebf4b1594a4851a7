#include "language/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <gtest/gtest.h>

namespace sudokucam::language {
namespace {

QString mistakes(int count) {
    return QCoreApplication::translate("AttemptText", "%n mistakes", nullptr, count);
}

TEST(Languages, TheFirstThatTheUserPrefersIsTakenWhateverItsCountry) {
    EXPECT_EQ(bestMatch({"de-AT"}), "de");
    EXPECT_EQ(bestMatch({"ja-JP", "es-MX", "de-DE"}), "es");
    EXPECT_EQ(bestMatch({"en-GB", "fr-FR"}), "en");
    EXPECT_EQ(bestMatch({"zh-Hans-SG"}), "zh_CN");
    EXPECT_EQ(bestMatch({"zh-TW"}), "en") << "That is another script";
    EXPECT_EQ(bestMatch({"C"}), "en");
}

TEST(Languages, AreNamedInThemselves) {
    EXPECT_EQ(nativeName("de"), "Deutsch");
    EXPECT_EQ(nativeName("en"), "English");
}

TEST(Languages, TheSystemsIsUsedUnlessAnotherIsChosen) {
    QLocale::setDefault(QLocale("fr_CA"));
    for (const auto& [code, expected] :
         {std::pair("", "2 erreurs"), {"gone", "2 erreurs"}, {"es", "2 errores"}, {"en", "2 mistakes"}}) {
        const Translation translation(code);
        EXPECT_EQ(mistakes(2), expected) << code;
    }
    QLocale::setDefault(QLocale::English);
    EXPECT_EQ(mistakes(2), "2 mistakes");
}

TEST(Languages, PluralsFollowEachLanguagesRule) {
    const Translation french("fr");
    EXPECT_EQ(mistakes(0), "0 erreur");
}

} // namespace

} // namespace sudokucam::language
