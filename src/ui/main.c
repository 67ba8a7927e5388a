#include "host/host.h"
#include "ui/application.h"

int
main (int argc, char *argv[])
{
  g_autoptr (RecessApplication) application = NULL;

  host_init ();
  application = recess_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
