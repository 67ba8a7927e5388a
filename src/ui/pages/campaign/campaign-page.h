/* A campaign's chapters and stages. Clearing one stage opens the next. */
#pragma once

#include "play/shelf.h"
#include "ui/widgets/page.h"

G_BEGIN_DECLS

#define RECESS_TYPE_CAMPAIGN_PAGE (recess_campaign_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessCampaignPage, recess_campaign_page, RECESS, CAMPAIGN_PAGE, RecessPage)

GtkWidget *recess_campaign_page_new (RecessShelf *shelf);

G_END_DECLS
