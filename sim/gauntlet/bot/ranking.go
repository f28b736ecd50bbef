package bot

// ranking is every relic, best first, by what it adds alone to a foe of the sixth bout.
const ranking = `
muramasa excalibur zulfiqar tyrfing masamune mjolnir tizona durandal
steelsong duelists-instinct torpor weaken kusanagi unbowed dainsleif rising-sun
frost-palm guardians-oath fates-echo twin-blades wardwoven zephyrborn rending-roar thunder-split
thorn-covenant terror-gaze titanblood royal-cleave falcons-discipline spellguard lions-pounce widows-kiss
miracle-of-the-first-king seven-cuts void-piercer gilded-comet sovereigns-wrath sunder overlords-cadence blooddrain
fortune-touched meteor-oath ember-lash hemoedge unerring-eye barkbound kingsbane roar-of-kings
giantbane whetstone-oath ironknock thornskin sweeping-edge living-armor soul-ledger relentless-march
viper-jab aegis-of-ages everheart blood-pact heavy-crown mirror-mantle iron-verdict last-light
crimson-tithe zephyr-step grave-toll archivist warmonger bloodrage stone-vigil bulwark-hymn
lifegift royal-salve feast-of-crows dawnbreak coronation momentum mothwing-veil veil-of-stars
repose sanctified-renewal ninth-life ascendance heirseeker regicide last-bastion gilded-frame
sanctuary titans-vigor second-wind cloudmind foresight sunder-armor fortunes-smile jinx
parry-stance seal-relic menders-touch crimson-communion`
