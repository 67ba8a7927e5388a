/* All the help that a person can get on one court, and their consent to what it costs. */
#pragma once

#include "core/coach.h"
#include "play/court.h"
#include "play/job.h"

G_BEGIN_DECLS

#define RECESS_TYPE_ADVISOR (recess_advisor_get_type ())

/* Properties:
 *   hint       the hint or verdict on show, until the next move; read-only
 *   thinking   a hint or a verdict is on its way; read-only
 *   teaching   a lesson is on; read-only
 *   available  help may be had: false in a match between people; read-only
 *   autoplay   the computer plays
 *   consented  the player knows what help costs
 *
 * Signals:
 *   consent-needed ()  ask the player, and call recess_advisor_consent() if they agree */
G_DECLARE_FINAL_TYPE (RecessAdvisor, recess_advisor, RECESS, ADVISOR, GObject)

RecessAdvisor *recess_advisor_new (RecessCourt *court);

bool recess_advisor_is_available (RecessAdvisor *self);
void recess_advisor_set_available (RecessAdvisor *self, bool available);

typedef void (*RecessAidFunc) (gpointer owner);

/* Marks the round as assisted and calls @aid, after consent if that is needed. Everything below
 * that helps goes through here. @owner is a GObject. */
void recess_advisor_with_aid (RecessAdvisor *self, RecessAidFunc aid, gpointer owner);
void recess_advisor_consent (RecessAdvisor *self);

void recess_advisor_undo (RecessAdvisor *self);
void recess_advisor_redo (RecessAdvisor *self);

/* Goes back to the step of the verdict on show, whose marks stay until the next move. */
bool recess_advisor_can_go_back (RecessAdvisor *self);
void recess_advisor_go_back (RecessAdvisor *self);

void recess_advisor_request_hint (RecessAdvisor *self, int style);
const Hint *recess_advisor_get_hint (RecessAdvisor *self);
bool recess_advisor_is_thinking (RecessAdvisor *self);

/* Puts marks on the board until the next move, at no cost. @hint may be NULL. */
void recess_advisor_show_hint (RecessAdvisor *self, const Hint *hint);

/* A hint of @style follows every move, until the round ends or the computer takes over. */
void recess_advisor_start_lesson (RecessAdvisor *self, int style);
void recess_advisor_stop_lesson (RecessAdvisor *self);
bool recess_advisor_is_teaching (RecessAdvisor *self);

void recess_advisor_set_autoplay (RecessAdvisor *self, bool autoplay);
bool recess_advisor_get_autoplay (RecessAdvisor *self);

/* job_run() on the court's state, cancelled as soon as that changes. */
void recess_advisor_run_job (RecessAdvisor *self, RecessJobFunc job, GDestroyNotify free_answer,
                             RecessJobDoneFunc done, gpointer owner);

G_END_DECLS
