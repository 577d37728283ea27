#include "widgets/servers/ssh_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPointer>
#include <condition_variable>
#include <mutex>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

/// Carries an answer from the GUI thread to the host's.
class SshAnswer {
 public:
  void give(std::optional<std::string> text) {
    const std::scoped_lock lock(mutex_);
    text_ = std::move(text);
    is_given_ = true;
    given_.notify_all();
  }

  std::optional<std::string> take(const std::stop_token& withdrawn) {
    std::unique_lock lock(mutex_);
    given_.wait(lock, withdrawn, [this] { return is_given_; });
    return std::exchange(text_, std::nullopt);
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any given_;
  bool is_given_ = false;
  std::optional<std::string> text_;
};

class SshDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(SshDialog)

 public:
  SshDialog(QWidget* window, const QString& address, const Host::Question& question, const std::stop_token& withdrawn,
            const std::shared_ptr<SshAnswer>& answer)
      : QDialog(window),
        on_withdrawal_(withdrawn, [this] { QMetaObject::invokeMethod(this, &QDialog::reject, Qt::QueuedConnection); }) {
    using Kind = Host::Question::Kind;
    const bool is_secret = question.kind == Kind::secret, is_notice = question.kind == Kind::notice;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Log in"));
    QLabel* text = make_paragraph(to_qt(question.text).trimmed(), Tone::plain);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setMinimumWidth(560);
    QLineEdit* secret = make_field("ssh_secret");
    secret->setEchoMode(QLineEdit::Password);
    secret->setAccessibleName(text->text());
    QLabel* promise = make_note(tr("The answer goes to ssh, and is not kept."));
    QPushButton* no =
        make_button("ssh_decline", is_notice ? tr("Hide") : tr("Cancel"), ButtonLook::plain, [this] { reject(); });
    QPushButton* yes =
        make_button("ssh_accept", is_secret ? tr("Log in") : tr("Yes"), ButtonLook::plain, [this] { accept(); });
    setLayout(with_margins({24, 24, 24, 24}, column(16, {make_heading(tr("Connecting to %1").arg(address)), text,
                                                         column(4, {secret, promise}), row(8, {{}, no, yes})})));
    for (QWidget* part : std::initializer_list<QWidget*>{secret, promise}) part->setVisible(is_secret);
    yes->setHidden(is_notice);
    // The dialog may appear while the person types elsewhere, and a stray Enter must not trust a host's key.
    for (QPushButton* button : {yes, no}) button->setAutoDefault(false);
    (is_secret ? yes : no)->setDefault(true);
    (is_secret ? static_cast<QWidget*>(secret) : no)->setFocus();
    connect(this, &QDialog::finished, this, [=](int result) {
      answer->give(result == Accepted ? std::optional(is_secret ? secret->text().toStdString() : "yes") : std::nullopt);
      secret->clear();
    });
    catch_up_with_theme(this);
  }

 private:
  std::stop_callback<std::function<void()>> on_withdrawal_;
};

}  // namespace

Host::Asker window_asker(QWidget* window, const QString& address) {
  return [window = QPointer(window), address](const Host::Question& question, const std::stop_token& withdrawn) {
    const auto answer = std::make_shared<SshAnswer>();
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [=] {
          if (window && !withdrawn.stop_requested())
            (new SshDialog(window, address, question, withdrawn, answer))->open();
        },
        Qt::QueuedConnection);
    return answer->take(withdrawn);
  };
}

}  // namespace ty::ui
