#pragma once

#include "runtime/endpoint.h"
#include "store/project.h"
#include "subject/subject.h"

#include <QWidget>

/// A TorchScript file, an FMU and a command are programs. Consent to run one is kept in the user's settings, for its
/// present content.
namespace assay {

bool mayRun(const SubjectSettings& subject);
void recordConsent(const SubjectSettings& subject);
/// Asks, unless it may already run.
bool obtainConsent(QWidget* parent, const SubjectSettings& subject);
/// The same before anything is sent to an endpoint, if there is one.
bool obtainConsentToSend(QWidget* parent, const EndpointSettings& endpoint);
/// Images need a consent of their own.
bool obtainConsentToShow(QWidget* parent, const EndpointSettings& endpoint);
/// For the worker of a pretrained generator, if the project has one.
bool obtainConsentToGenerate(QWidget* parent, const Project& project);

} // namespace assay
