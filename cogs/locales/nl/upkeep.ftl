upkeep-trouble = { $topic ->
    [backup] **De back-up van vandaag is mislukt.** De spellen gaan door en ik probeer het elk uur opnieuw.
    [disk] **De schijf raakt vol.** Als hij vol is, kan geen zet meer worden opgeslagen.
    [feed] **De livebron voor wedstrijden is geblokkeerd.** Spelleiders kunnen wedstrijden nog wel zelf bijhouden.
   *[other] **Er is iets dat aandacht vraagt.**
}
upkeep-why = `dugout doctor` vertelt meer. Je krijgt dit omdat `DUGOUT_ALERT_OWNER` aanstaat.
