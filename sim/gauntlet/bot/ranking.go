package bot

// ranking is every relic, best first, by what it adds alone to a foe of the sixth bout.
const ranking = `
durandal tyrfing tizona kusanagi masamune muramasa unerring-eye dainsleif
excalibur mjolnir fortune-touched menders-touch falcons-discipline sanctified-renewal ember-lash blood-pact
royal-cleave second-wind veil-of-stars royal-salve bulwark-hymn seven-cuts twin-blades sanctuary
aegis-of-ages thorn-covenant viper-jab unbowed blooddrain momentum weaken titans-vigor
miracle-of-the-first-king lions-pounce whetstone-oath repose void-piercer archivist ironknock zephyr-step
bloodrage kingsbane sovereigns-wrath titanblood mothwing-veil lifegift terror-gaze rising-sun
relentless-march zephyrborn last-light widows-kiss grave-toll guardians-oath thornskin sweeping-edge
giantbane rending-roar gilded-comet stone-vigil warmonger regicide torpor meteor-oath
fortunes-smile feast-of-crows duelists-instinct overlords-cadence everheart thunder-split soul-ledger sunder
fates-echo wardwoven steelsong frost-palm hemoedge coronation dawnbreak crimson-tithe
gilded-frame roar-of-kings barkbound spellguard sunder-armor heirseeker ninth-life ascendance
iron-verdict seal-relic living-armor heavy-crown last-bastion zulfiqar jinx parry-stance
foresight cloudmind mirror-mantle crimson-communion`
