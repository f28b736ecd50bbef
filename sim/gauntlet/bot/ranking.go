package bot

// ranking is every relic, best first, by what it adds alone to a foe of the sixth bout.
const ranking = `
tyrfing masamune tizona excalibur unerring-eye dainsleif kusanagi muramasa
feast-of-crows blood-pact sunder-armor fortunes-smile barkbound weaken zulfiqar durandal
fates-echo unbowed twin-blades zephyr-step frost-palm fortune-touched dawnbreak thorn-covenant
torpor viper-jab falcons-discipline iron-verdict ember-lash mjolnir royal-cleave thornskin
sanctuary whetstone-oath giantbane repose relentless-march zephyrborn overlords-cadence living-armor
bulwark-hymn lions-pounce menders-touch rising-sun royal-salve kingsbane steelsong rending-roar
thunder-split seven-cuts bloodrage stone-vigil sweeping-edge blooddrain everheart wardwoven
heavy-crown terror-gaze void-piercer ironknock gilded-comet grave-toll spellguard last-light
roar-of-kings archivist mothwing-veil sovereigns-wrath coronation aegis-of-ages duelists-instinct meteor-oath
widows-kiss titanblood regicide warmonger sanctified-renewal sunder jinx gilded-frame
titans-vigor veil-of-stars cloudmind ascendance guardians-oath miracle-of-the-first-king momentum crimson-tithe
hemoedge soul-ledger foresight lifegift mirror-mantle second-wind heirseeker ninth-life
parry-stance last-bastion seal-relic crimson-communion`
