#pragma once

#include <QWidget>
#include <optional>

#include "widgets/session/session.h"

class QComboBox;
class QLineEdit;

namespace ty::ui {

class NameField;

/// Chooses between a model's predictions and its lists, and has the fields of the chosen list.
class ListQuestion : public QWidget {
  Q_OBJECT

 public:
  /// How the present choice is offered.
  struct Words {
    QString title;
    QString help;
    /// It is empty if no file is read.
    QString file_hint;
    bool takes_name = true;
    bool takes_count = true;
  };

  /// File dialogs start in `folder`.
  ListQuestion(const Session& session, const std::string& run, const api::ModelInfo& model, const QString& folder);

  /// The caller gives it a place, and then calls set_compact(). Its object name is "list_kind".
  QWidget* chooser() const;
  void set_compact(bool compact);
  /// Returns nothing for the predictions.
  std::optional<api::ListRequest::Kind> kind() const;
  Words words() const;
  /// Whether the choice is the one that the model was trained for, which needs no input.
  bool is_natural() const;
  /// Has all but the run, the data and the output.
  api::ListRequest list_request() const;
  /// Has all but the run. It is absent unless a part of a triple has been typed.
  std::optional<api::NameQuery> open_triple() const;
  /// Empties the fields that name what is asked about, for a file to take their place.
  void clear_names();
  void choose_predictions();

 signals:
  void kind_changed();
  void asked();

 private:
  void show_kind();

  bool compact_ = false;
  QComboBox* kinds_;
  NameField* name_;
  NameField* head_;
  NameField* relation_;
  NameField* tail_;
  QLineEdit* count_;
  QLineEdit* titles_;
  QWidget* name_box_;
  QWidget* count_box_;
  QWidget* triple_box_;
  QWidget* titles_box_ = nullptr;
  QWidget* show_;
};

}  // namespace ty::ui
