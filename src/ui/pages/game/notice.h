/* A sentence beside the board, with buttons: a hint, a verdict or a passing message. */
#pragma once

#include "play/match.h"
#include "ui/board/board.h"

G_BEGIN_DECLS

#define RECESS_TYPE_NOTICE (recess_notice_get_type ())

G_DECLARE_FINAL_TYPE (RecessNotice, recess_notice, RECESS, NOTICE, GtkBox)

/* The board's, More and Go Back. */
#define NOTICE_MAX_OFFERS (RECESS_MAX_OFFERS + 2)

/* Hides it when @text is NULL. */
void recess_notice_show (RecessNotice *self, const char *text, const RecessOffer *offers,
                         int n_offers);
void recess_notice_hide (RecessNotice *self);

/* Shows it for some @seconds. @offer may be NULL. */
void recess_notice_flash (RecessNotice *self, const char *text, const RecessOffer *offer,
                          guint seconds);

/* Shows what the advisor or, failing that, the board has to say. */
void recess_notice_show_advice (RecessNotice *self, RecessMatch *match, RecessBoard *board);

G_END_DECLS
