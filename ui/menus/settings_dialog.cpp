#include "menus/settings_dialog.h"

#include "menus/control_row.h"
#include "widgets/actions.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QTabWidget>

namespace sudokucam::menus {

SettingsDialog::SettingsDialog(session::Session& session, session::SettingsStore& settings, QWidget* window)
    : QDialog(window), session_(session), pages_(new QTabWidget(this)) {
    setWindowTitle(tr("Settings"));
    addLook(settings);
    addCamera();
    addAdvanced();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(pages_);
    column->addWidget(buttons);
    resize(sizeHint().expandedTo({24 * fontMetrics().height(), 0}));
}

void SettingsDialog::showPage(Page page) {
    pages_->setCurrentIndex(static_cast<int>(page));
    show();
    raise();
    activateWindow();
}

QFormLayout& SettingsDialog::addPage(const QString& title) {
    auto* page = new QWidget(this);
    pages_->addTab(page, title);
    return *new QFormLayout(page);
}

QComboBox* SettingsDialog::addChoice(QFormLayout& form, const QString& label, const QStringList& items,
                                     const std::function<int()>& current,
                                     const std::function<void(int)>& choose) {
    auto* box = new QComboBox(this);
    box->addItems(items);
    box->setAccessibleName(QString(label).remove('&'));
    form.addRow(label, box);
    connect(box, &QComboBox::activated, this, choose);
    widgets::refreshOnChange(session_, *box, [box, current] {
        if (box->currentIndex() != current()) {
            box->setCurrentIndex(current());
        }
    });
    return box;
}

void SettingsDialog::addSwitch(QFormLayout& form, const QString& text, const std::function<bool()>& current,
                               const std::function<void(bool)>& choose) {
    auto* box = new QCheckBox(text, this);
    form.addRow(box);
    connect(box, &QCheckBox::clicked, this, choose);
    widgets::refreshOnChange(session_, *box, [box, current] { box->setChecked(current()); });
}

void SettingsDialog::addLook(session::SettingsStore& settings) {
    using overlay::InkStyle;
    QFormLayout& form = addPage(tr("Look"));
    addChoice(
        form, tr("&Theme"), {tr("System"), tr("Light"), tr("Dark")},
        [&settings] { return static_cast<int>(settings.current().theme); },
        [&settings](int index) {
            settings.set(&session::Settings::theme, static_cast<session::Theme>(index));
            widgets::applyTheme(settings.current().theme);
        });
    addSwitch(
        form, tr("Draw the answer in &high contrast"),
        [this] { return session_.ink() == InkStyle::highContrast; },
        [this](bool isOn) { session_.setInk(isOn ? InkStyle::highContrast : InkStyle::printed); });
}

void SettingsDialog::addCamera() {
    QFormLayout& form = addPage(tr("Camera"));
    addResolution(form);
    form.addRow(tr("&Focus"), new ControlRow(tr("Focus"), session_.feed(), capture::Control::focus, this));
    form.addRow(tr("&Exposure"),
                new ControlRow(tr("Exposure"), session_.feed(), capture::Control::exposure, this));
    addChoice(
        form, tr("&Mirror"), {tr("Auto"), tr("On"), tr("Off")},
        [this] { return static_cast<int>(session_.mirror()); },
        [this](int index) { session_.setMirror(static_cast<session::Mirror>(index)); })
        ->setToolTip(tr("Auto flips the picture if its print arrives mirrored. Snapshots stay readable"));
}

void SettingsDialog::addResolution(QFormLayout& form) {
    const auto offered = [this] { return session_.feed().state().resolutions; };
    auto* box = new QComboBox(this);
    box->setAccessibleName(tr("Resolution"));
    form.addRow(tr("&Resolution"), box);
    connect(box, &QComboBox::activated, this,
            [this, box](int index) { session_.feed().setResolution(box->itemData(index).toSize()); });
    widgets::refreshOnChange(session_, *box, [this, box, offered, listed = std::vector<QSize>()]() mutable {
        if (std::exchange(listed, offered()) != offered()) {
            box->clear();
            for (const QSize size : listed) {
                box->addItem(tr("%1 × %2").arg(size.width()).arg(size.height()), size);
            }
        }
        box->setEnabled(!listed.empty());
        // Show the size that the camera delivers, which may differ from the one requested.
        const auto shown = session_.snapshot();
        const QSize given =
            shown ? QSize(shown->scanned->frame.pixels.cols, shown->scanned->frame.pixels.rows) : QSize();
        const bool isSideways = session_.rotation() == pipeline::Rotation::left ||
                                session_.rotation() == pipeline::Rotation::right;
        if (const int index = box->findData(isSideways ? given.transposed() : given);
            index != box->currentIndex()) {
            box->setCurrentIndex(index);
        }
    });
}

template <typename Choice>
QComboBox* SettingsDialog::addOption(QFormLayout& form, const QString& label, const QStringList& items,
                                     Choice scan::Options::*field) {
    return addChoice(
        form, label, items, [this, field] { return static_cast<int>(session_.recognition().*field); },
        [this, field](int index) {
            scan::Options options = session_.recognition();
            options.*field = static_cast<Choice>(index);
            session_.setRecognition(options);
        });
}

void SettingsDialog::addAdvanced() {
    QFormLayout& form = addPage(tr("Advanced"));
    addOption(form, tr("R&ules"),
              {tr("Auto"), tr("Classic"), tr("Diagonal"), tr("Jigsaw"), tr("Windoku"), tr("Killer")},
              &scan::Options::rules)
        ->setToolTip(tr("Auto takes the rules that the page shows. The others insist on one kind"));
    addOption(form, tr("&Finder"), {tr("Auto"), tr("Hough Lines"), tr("Cells")}, &scan::Options::finder)
        ->setToolTip(tr("Auto finds the grid by its lines, and failing that by its cells"));
    addOption(form, tr("&Reader"), {tr("Auto"), tr("Zones"), tr("Network"), tr("Shapes")},
              &scan::Options::reader)
        ->setToolTip(tr("Which method has the main say on a printed digit"));
    addSwitch(
        form, tr("&Track between frames"), [this] { return session_.recognition().track; },
        [this](bool isOn) {
            scan::Options options = session_.recognition();
            options.track = isOn;
            session_.setRecognition(options);
        });
    auto* reset = new QPushButton(tr("Reset to &Auto"), this);
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, [this] { session_.setRecognition({}); });
    form.addRow(reset);
}

} // namespace sudokucam::menus
