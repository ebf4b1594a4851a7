#include "board/board_choices.h"

#include "board/board_menu.h"
#include "session/session.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QWheelEvent>

namespace sudokucam::board {
namespace {

/// A stray turn of the wheel must not reveal the answer.
class WheelproofBox : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

BoardChoices::BoardChoices(session::Session& session, QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto addChoice = [&](const QString& name, const QStringList& items, int stretch) {
        auto* box = new WheelproofBox(this);
        connect(box, &QComboBox::activated, this, &BoardChoices::chosen);
        box->addItems(items);
        box->setAccessibleName(name);
        auto* label = new QLabel(name, this);
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box, stretch);
        return box;
    };
    QStringList reveals;
    for (widgets::ChoiceMenu::Entry& entry : BoardMenu::revealEntries()) {
        reveals << entry.text.remove('&');
    }
    QComboBox* reveal = addChoice(tr("Reveal"), reveals, 1);
    connect(reveal, &QComboBox::activated, this,
            [&session](int index) { session.workbench().setReveal(static_cast<game::Reveal>(index)); });
    QComboBox* rules =
        addChoice(tr("Rules"),
                  {tr("Auto"), tr("Classic"), tr("Diagonal"), tr("Jigsaw"), tr("Windoku"), tr("Killer")}, 0);
    connect(rules, &QComboBox::activated, this, [&session](int index) {
        scan::Options options = session.recognition();
        options.rules = static_cast<puzzle::RulesChoice>(index);
        session.setRecognition(options);
    });
    const auto showChoices = [&session, reveal, rules] {
        reveal->setCurrentIndex(static_cast<int>(session.workbench().reveal()));
        rules->setCurrentIndex(static_cast<int>(session.recognition().rules));
    };
    connect(&session.workbench(), &game::Workbench::changed, this, showChoices);
    showChoices();
}

} // namespace sudokucam::board
