openapi: 3.0.3
info:
  title: Throne
  version: "1"
  description: |
    Accounts, ranked Duel and live Phalanx. docs/api.md gives the conventions and the limits.
    A request's body may hold no key that is not listed here. A reply may gain keys.
    Every reply under /v1 has the server's clock in a Throne-Time header, in Unix milliseconds.
security: [{ token: [] }]

paths:
  /healthz:
    get:
      summary: Whether the server can read and write its database
      security: []
      responses: { "200": { description: It can }, "503": { description: It cannot } }
  /livez:
    get:
      summary: Whether the process is answering
      security: []
      responses: { "200": { description: It is } }
  /v1/openapi.yaml:
    get:
      summary: This file
      security: []
      responses: { "200": { description: The file } }
  /v1/hello:
    get:
      summary: The server's name and version
      security: []
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Hello" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/accounts:
    post:
      summary: Make an account for a new token, or return the one that it has
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Naming" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Account" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/device:
    post:
      summary: Sign a new token in with a link code or a recovery code
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Claim" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Account" } } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Sign this token out, after which it cannot be enrolled again
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Done" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/account:
    get:
      summary: The caller's account
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Account" } } } }
        default: { $ref: "#/components/responses/Error" }
    patch:
      summary: Change the caller's name
      parameters: [{ $ref: "#/components/parameters/key" }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Naming" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Account" } } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Erase the caller's account, and resign his match
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Done" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/account/link-code:
    post:
      summary: Make a code that signs one device in, for ten minutes
      parameters: [{ $ref: "#/components/parameters/key" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Secret" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/account/recovery-code:
    post:
      summary: Make a recovery code, in place of the last
      parameters: [{ $ref: "#/components/parameters/key" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Secret" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/career:
    get:
      summary: The caller's career
      parameters: [{ name: brief, in: query, description: Leave out the house kings and the history, schema: { type: boolean } }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Career" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/career/commands:
    post:
      summary: Apply a command to the caller's career
      parameters: [{ $ref: "#/components/parameters/key" }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Command" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Outcome" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/career/rivals:
    get:
      summary: The sealed Kings whom the caller's next duel in Standard could draw, up to the nearest 6 each way in TP
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Rivals" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/inbox:
    get:
      summary: The latest 50 duels fought against the caller's King
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Inbox" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/inbox/read:
    post:
      summary: Mark a defence, and all before it, as read
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Reading" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Done" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/inbox/{id}/revenge:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Fight the King who attacked in a defence
      parameters: [{ $ref: "#/components/parameters/key" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Outcome" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/ladders/{league}:
    parameters: [{ name: league, in: path, required: true, schema: { type: string, enum: [standard, requiem] } }]
    get:
      summary: The top 100 of a league this season
      security: [{}, { token: [] }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Ladder" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/seat:
    get:
      summary: The caller's rating, and whether he is waiting or playing
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Seat" } } } }
        default: { $ref: "#/components/responses/Error" }
    put:
      summary: Join the ranked queue, or open a lobby
      parameters: [{ $ref: "#/components/parameters/key" }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Seek" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Seat" } } } }
        default: { $ref: "#/components/responses/Error" }
    delete:
      summary: Stop waiting
      parameters: [{ $ref: "#/components/parameters/key" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Seat" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/seat/wait:
    post:
      summary: Keep a seek alive, and wait up to 5 seconds for an opponent
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Seat" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/seat/join:
    post:
      summary: Sit down at a lobby by its code
      parameters: [{ $ref: "#/components/parameters/key" }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Claim" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Seat" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/lobbies:
    get:
      summary: Up to 50 open lobbies
      security: [{}, { token: [] }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Lobbies" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/leaderboard:
    get:
      summary: The top 100 active players
      security: [{}, { token: [] }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Leaderboard" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/history:
    get:
      summary: The caller's latest 50 matches
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Matches" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/matches:
    get:
      summary: Up to 50 matches that can be watched
      security: [{}, { token: [] }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Matches" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/matches/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: A match as the caller may see it, with all its events
      security: [{}, { token: [] }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Update" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/matches/{id}/moves:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Play an action, which is in the ledger before the reply is sent
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Move" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Receipt" } } } }
        default: { $ref: "#/components/responses/Error" }
  /v1/phalanx/matches/{id}/live:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Follow a match over a WebSocket
      description: The client sends one Watch. The server sends a Push for each change, and at least every 15 seconds.
      security: []
      responses:
        "101": { description: The socket is open }
        default: { $ref: "#/components/responses/Error" }

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: 26 to 128 random letters, digits, hyphens or underscores, which the device makes up.
  parameters:
    id: { name: id, in: path, required: true, schema: { type: integer, format: int64 } }
    key:
      name: Idempotency-Key
      in: header
      required: true
      description: The server's Unix time in seconds, a hyphen and a random part. Send the same one with each retry.
      schema: { type: string, pattern: "^[1-9][0-9]{9}-[A-Za-z0-9_-]{8,40}$" }
  responses:
    Error:
      description: A refusal or a failure
      content: { application/json: { schema: { $ref: "#/components/schemas/Error" } } }
  schemas:
    Error:
      type: object
      required: [code, message]
      properties:
        code: { type: string, enum: [malformed, unauthorized, banned, forbidden, not_found, refused, stale, too_large, wrong_version, rate_limited, unavailable] }
        message: { type: string, description: "Fit to show a player" }
    Done: { type: object }
    Millis: { type: integer, description: "Unix milliseconds on the server's clock" }
    Seconds: { type: integer, description: "Unix seconds on the server's clock; as a timer, 0 while it is stopped" }
    Hello:
      type: object
      required: [game, protocol, version, name]
      properties:
        game: { type: string, description: "Always throne" }
        protocol: { type: integer }
        version: { type: string, description: "The protocol and the rules" }
        name: { type: string }
    Naming:
      type: object
      properties:
        name: { type: string, description: "Up to 32 characters" }
    Claim:
      type: object
      required: [code]
      properties:
        code: { type: string, description: "In any case, with or without its hyphens" }
    Secret:
      type: object
      required: [code]
      properties:
        code: { type: string }
        expires: { $ref: "#/components/schemas/Millis" }
    Account:
      type: object
      required: [id, name, devices, recoverable]
      properties:
        id: { type: integer }
        name: { type: string }
        devices: { type: integer }
        recoverable: { type: boolean }
    Relic: { type: string, description: "A relic's id, such as royal-cleave; empty for none" }
    Piece: { type: integer, description: "0 Pawn, 1 Knight, 2 Bishop, 3 Rook, 4 Queen, 5 Sovereign" }
    Tactic: { type: string, enum: [brawler, warden, trickster, order] }
    Element: { type: string, enum: [fire, water, grass, light, dark] }
    Stats:
      type: object
      properties:
        att: { type: integer }
        agi: { type: integer }
        vit: { type: integer }
        int: { type: integer }
        dex: { type: integer }
        luc: { type: integer }
    Loadout:
      type: object
      properties:
        actives: { type: array, items: { $ref: "#/components/schemas/Relic" } }
        passives: { type: array, items: { $ref: "#/components/schemas/Relic" } }
        weapon: { $ref: "#/components/schemas/Relic" }
        tactic: { $ref: "#/components/schemas/Tactic" }
    King:
      type: object
      required: [name, element, stats, actives, passives, weapon, tactic, face]
      properties:
        name: { type: string }
        element: { $ref: "#/components/schemas/Element" }
        stats: { $ref: "#/components/schemas/Stats" }
        actives: { type: array, minItems: 4, maxItems: 4, items: { $ref: "#/components/schemas/Relic" } }
        passives: { type: array, minItems: 2, maxItems: 2, items: { $ref: "#/components/schemas/Relic" } }
        weapon: { $ref: "#/components/schemas/Relic" }
        tactic: { $ref: "#/components/schemas/Tactic" }
        face: { type: integer }
    Attire:
      type: object
      properties:
        crown: { type: integer, description: "0, or 1 more than the cosmetic's piece" }
        cape: { type: integer }
        hall: { type: integer }
    Cosmetic:
      type: object
      required: [kind, piece]
      properties:
        kind: { type: integer, description: "0 crown, 1 cape, 2 hall" }
        piece: { $ref: "#/components/schemas/Piece" }
    Contender:
      type: object
      required: [king, tp, wins, losses]
      properties:
        king: { $ref: "#/components/schemas/King" }
        tp: { type: integer }
        wins: { type: integer }
        losses: { type: integer }
        attire: { $ref: "#/components/schemas/Attire" }
        outranked: { type: boolean, description: "He has a Sovereign's TP, but no place in the top 100" }
    Bout:
      type: object
      required: [sides, rules, seed, ranked, won, change]
      properties:
        sides: { type: array, minItems: 2, maxItems: 2, items: { $ref: "#/components/schemas/Contender" }, description: "The attacker first" }
        rules: { type: integer }
        seed: { type: string }
        ranked: { type: boolean }
        won: { type: boolean }
        rule_set: { type: string }
        change: { type: integer, description: "To the attacker's TP" }
        requiem: { type: boolean }
        at: { $ref: "#/components/schemas/Seconds" }
        stars: { type: integer }
        gems: { type: integer }
    Birth:
      type: object
      required: [tier, element, rolled, face]
      properties:
        tier: { type: string, enum: [common, rare, epic, legendary, mythic] }
        element: { $ref: "#/components/schemas/Element" }
        rolled: { $ref: "#/components/schemas/Stats" }
        face: { type: integer }
    Draw:
      type: object
      required: [relic, duplicate, chosen]
      properties:
        relic: { $ref: "#/components/schemas/Relic" }
        duplicate: { type: boolean }
        chosen: { type: boolean }
    RequiemRun:
      type: object
      required: [status, tp, wins]
      properties:
        status: { type: integer, description: "0 open, 1 running, 2 ended" }
        tp: { type: integer }
        wins: { type: integer }
    SeasonRecord:
      type: object
      required: [season, tp, best]
      properties:
        season: { type: integer }
        tp: { type: integer }
        best: { $ref: "#/components/schemas/Piece" }
        award: { $ref: "#/components/schemas/Cosmetic" }
    State:
      type: object
      required: [seed, forges, duels, draws, clock, candle_ends, energy_returns, season_ends, forge_cools, infirmary_ends, daily_gems_return, birth, name, placed, loadout, owned, charges, dust, decreed, stars, gems, energy, tp, wins, losses, requiem, best_rank, peak_rank, season, seasons, seasons_seen, cosmetics, worn, house, history]
      properties:
        seed: { type: string, description: "Always 0" }
        forges: { type: integer }
        duels: { type: integer }
        draws: { type: integer }
        clock: { $ref: "#/components/schemas/Seconds" }
        candle_ends: { $ref: "#/components/schemas/Seconds" }
        energy_returns: { $ref: "#/components/schemas/Seconds" }
        season_ends: { $ref: "#/components/schemas/Seconds" }
        forge_cools: { $ref: "#/components/schemas/Seconds" }
        infirmary_ends: { $ref: "#/components/schemas/Seconds" }
        daily_gems_return: { $ref: "#/components/schemas/Seconds" }
        birth: { $ref: "#/components/schemas/Birth" }
        name: { type: string }
        placed: { $ref: "#/components/schemas/Stats" }
        loadout: { $ref: "#/components/schemas/Loadout" }
        owned: { type: array, items: { $ref: "#/components/schemas/Relic" } }
        charges: { type: integer }
        dust: { type: integer }
        decreed: { type: boolean }
        last_draw: { $ref: "#/components/schemas/Draw" }
        stars: { type: integer }
        gems: { type: integer }
        energy: { type: integer }
        tp: { type: integer }
        wins: { type: integer }
        losses: { type: integer }
        requiem: { $ref: "#/components/schemas/RequiemRun" }
        best_rank: { $ref: "#/components/schemas/Piece" }
        peak_rank: { $ref: "#/components/schemas/Piece" }
        outranked: { type: boolean }
        season: { type: integer }
        seasons: { type: array, nullable: true, items: { $ref: "#/components/schemas/SeasonRecord" } }
        seasons_seen: { type: integer }
        cosmetics: { type: array, nullable: true, items: { $ref: "#/components/schemas/Cosmetic" } }
        worn: { $ref: "#/components/schemas/Attire" }
        house: { type: array, nullable: true, items: { $ref: "#/components/schemas/Contender" } }
        history: { type: array, nullable: true, items: { $ref: "#/components/schemas/Bout" } }
    Career:
      type: object
      required: [state, unread]
      properties:
        state: { $ref: "#/components/schemas/State" }
        unread: { type: integer }
    Command:
      type: object
      required: [type]
      properties:
        type: { type: string, enum: [visit, forge, skip_cooldown, crown, redeem, buy_decree, set_loadout, set_tactic, fight, leave_infirmary, enter_requiem, acknowledge_season, wear] }
        sure: { type: boolean, description: "For forge" }
        with_stars: { type: boolean, description: "For skip_cooldown" }
        name: { type: string, description: "For crown, as is points" }
        points: { $ref: "#/components/schemas/Stats" }
        pick: { $ref: "#/components/schemas/Relic" }
        loadout: { $ref: "#/components/schemas/Loadout" }
        tactic: { $ref: "#/components/schemas/Tactic" }
        requiem: { type: boolean, description: "For fight" }
        attire: { $ref: "#/components/schemas/Attire" }
    Outcome:
      type: object
      required: [state]
      properties:
        state: { $ref: "#/components/schemas/State" }
        bout: { $ref: "#/components/schemas/Bout" }
    Rivals:
      type: object
      required: [kings]
      properties:
        kings: { type: array, description: Empty if the duel would draw a house king, items: { $ref: "#/components/schemas/Contender" } }
    Defence:
      type: object
      required: [id, bout, unread, revenge, avenging]
      properties:
        id: { type: integer }
        bout: { $ref: "#/components/schemas/Bout" }
        unread: { type: boolean }
        revenge: { type: string, enum: [none, friendly, ranked] }
        avenging: { type: boolean }
    Inbox:
      type: object
      required: [defences]
      properties:
        defences: { type: array, items: { $ref: "#/components/schemas/Defence" } }
    Reading:
      type: object
      required: [through]
      properties:
        through: { type: integer }
    Standing:
      type: object
      required: [place, player, king, tp, wins, losses]
      properties:
        place: { type: integer, description: "From 1, or 0 below the top 100" }
        player: { type: integer }
        king: { $ref: "#/components/schemas/King" }
        tp: { type: integer }
        wins: { type: integer }
        losses: { type: integer }
        attire: { $ref: "#/components/schemas/Attire" }
        outranked: { type: boolean }
    Ladder:
      type: object
      required: [season, top]
      properties:
        season: { type: integer }
        top: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        you: { $ref: "#/components/schemas/Standing" }
    Rating:
      type: object
      required: [rating, deviation, volatility, games]
      properties:
        rating: { type: number }
        deviation: { type: number }
        volatility: { type: number }
        games: { type: integer }
    Player:
      type: object
      required: [id, name, rating]
      properties:
        id: { type: integer }
        name: { type: string }
        rating: { $ref: "#/components/schemas/Rating" }
    Venue: { type: string, enum: [queue, open, invite] }
    Damage: { type: string, enum: [cumulative, classic] }
    Terms:
      type: object
      properties:
        damage: { $ref: "#/components/schemas/Damage" }
        life: { type: integer, description: "From 1 to 500, and 20 if left out" }
    Seek:
      type: object
      required: [venue]
      properties:
        venue: { $ref: "#/components/schemas/Venue" }
        terms: { $ref: "#/components/schemas/Terms" }
    Waiting:
      type: object
      required: [venue, since]
      properties:
        venue: { $ref: "#/components/schemas/Venue" }
        terms: { $ref: "#/components/schemas/Terms" }
        since: { $ref: "#/components/schemas/Millis" }
        code: { type: string }
    Seat:
      type: object
      required: [rating, playing]
      properties:
        rating: { $ref: "#/components/schemas/Rating" }
        waiting: { $ref: "#/components/schemas/Waiting" }
        match: { type: integer, description: "The one that his latest seek led to" }
        playing: { type: boolean }
    Lobby:
      type: object
      required: [host, terms, since, code]
      properties:
        host: { $ref: "#/components/schemas/Player" }
        terms: { $ref: "#/components/schemas/Terms" }
        since: { $ref: "#/components/schemas/Millis" }
        code: { type: string }
    Lobbies:
      type: object
      required: [lobbies]
      properties:
        lobbies: { type: array, items: { $ref: "#/components/schemas/Lobby" } }
    Rated:
      type: object
      required: [place, id, name, rating, wins, draws, losses]
      properties:
        place: { type: integer, description: "From 1, or 0 below the top 100" }
        id: { type: integer }
        name: { type: string }
        rating: { $ref: "#/components/schemas/Rating" }
        wins: { type: integer }
        draws: { type: integer }
        losses: { type: integer }
    Leaderboard:
      type: object
      required: [top]
      properties:
        top: { type: array, items: { $ref: "#/components/schemas/Rated" } }
        you: { $ref: "#/components/schemas/Rated" }
    Card: { type: string, description: "A rank and a suit, such as QC or TH, or ?? for none or a hidden one" }
    Cards: { type: string, description: "Cards with spaces between them, the top one last" }
    SeatNumber: { type: integer, description: "0 attacks first, 1 deploys first, 2 is a spectator" }
    Phase: { type: integer, description: "0 start, 1 deployment, 2 attack, 3 resolution, 4 cleanup, 5 reinforcement, 6 draw, 7 end" }
    Target: { type: integer, description: "0 front, 1 back, 2 player" }
    Quantity: { type: integer, description: "0 value, 1 damage, 2 absorbed, 3 remainder, 4 HP, 5 shield, 6 life, 7 floor, 8 ceiling, 9 factor" }
    Ending:
      type: object
      required: [Reason, Winner, Turn]
      properties:
        Reason: { type: integer, description: "0 undecided, 1 life, 2 cards, 3 passes, 4 resigned, 5 repetition, 6 no progress, 7 turn limit, 8 void" }
        Winner: { $ref: "#/components/schemas/SeatNumber" }
        Turn: { type: integer }
    Unit:
      type: object
      required: [Card, HP]
      properties:
        Card: { $ref: "#/components/schemas/Card" }
        HP: { type: integer }
    Column: { type: array, minItems: 2, maxItems: 2, items: { $ref: "#/components/schemas/Unit" }, description: "Front, then back" }
    Side:
      type: object
      required: [Board, Hand, Pile, Graveyard, Life, PassRun, PassTotal]
      properties:
        Board: { type: array, minItems: 4, maxItems: 4, items: { $ref: "#/components/schemas/Column" } }
        Hand: { $ref: "#/components/schemas/Cards" }
        Pile: { $ref: "#/components/schemas/Cards" }
        Graveyard: { $ref: "#/components/schemas/Cards" }
        Life: { type: integer }
        PassRun: { type: integer }
        PassTotal: { type: integer }
    Rules:
      type: object
      required: [Mode, Aces, Faces, Life]
      properties:
        Mode: { $ref: "#/components/schemas/Damage" }
        Aces: { type: boolean }
        Faces: { type: boolean }
        Life: { type: integer }
    View:
      type: object
      required: [Viewer, Rules, Sides, Turn, Phase, Active, Breach, Outcome]
      properties:
        Viewer: { $ref: "#/components/schemas/SeatNumber" }
        Rules: { $ref: "#/components/schemas/Rules" }
        Sides: { type: array, minItems: 2, maxItems: 2, items: { $ref: "#/components/schemas/Side" } }
        Turn: { type: integer }
        Phase: { $ref: "#/components/schemas/Phase" }
        Active: { $ref: "#/components/schemas/SeatNumber" }
        Breach: { type: integer, description: "The column to reinforce" }
        Outcome: { $ref: "#/components/schemas/Ending" }
    Input:
      type: object
      required: [Name, Value, Source, Step]
      properties:
        Name: { $ref: "#/components/schemas/Quantity" }
        Value: { type: integer }
        Source: { type: integer, description: "0 state, 1 constant, 2 an earlier step" }
        Step: { type: integer }
    Step:
      type: object
      required: [Index, Rule, Op, Inputs, Result, Target, Quantity]
      properties:
        Index: { type: integer }
        Rule: { type: integer, description: "0 opening, 1 ordinary, 2 protected ace, 3 outranked face, 4 Diamond, 5 Club, 6 Heart, 7 Spade, 8 life lost" }
        Op: { type: integer, description: "0 assign, 1 min, 2 subtract, 3 multiply, 4 clamp" }
        Inputs: { type: array, items: { $ref: "#/components/schemas/Input" } }
        Result: { type: integer }
        Target: { $ref: "#/components/schemas/Target" }
        Quantity: { $ref: "#/components/schemas/Quantity" }
    Witness:
      type: object
      required: [Format, Attacker, Column, Life, Steps]
      properties:
        Format: { type: integer }
        Attacker: { $ref: "#/components/schemas/Card" }
        Column: { $ref: "#/components/schemas/Column" }
        Life: { type: integer }
        Steps: { type: array, items: { $ref: "#/components/schemas/Step" } }
    Event:
      type: object
      required: [Turn, Phase, Kind, Seat]
      properties:
        Turn: { type: integer }
        Phase: { $ref: "#/components/schemas/Phase" }
        Kind: { type: integer, description: "0 idle, 1 turn began, 2 deployed, 3 attacked, 4 passed, 5 struck, 6 advanced, 7 breached, 8 reinforced, 9 declined, 10 drew, 11 healed, 12 ended, 13 failed" }
        Seat: { $ref: "#/components/schemas/SeatNumber" }
        Card: { $ref: "#/components/schemas/Card" }
        Column: { type: integer }
        Slot: { $ref: "#/components/schemas/Target" }
        Count: { type: integer }
        Outcome: { $ref: "#/components/schemas/Ending" }
        Witness: { $ref: "#/components/schemas/Witness" }
        Fault: { type: string }
        Missed: { type: boolean, description: "The server made this move, as the clock had run out" }
    Result:
      type: object
      required: [outcome, timed_out, ratings, replay]
      properties:
        outcome: { $ref: "#/components/schemas/Ending" }
        timed_out: { type: boolean }
        called_off: { type: boolean, description: "It ended before both players had come, so the outcome counts for nothing" }
        ratings: { type: array, minItems: 2, maxItems: 2, items: { $ref: "#/components/schemas/Rating" } }
        replay: { type: string, description: "The replay code" }
    Match:
      type: object
      required: [id, venue, rated, terms, players, started]
      properties:
        id: { type: integer }
        venue: { $ref: "#/components/schemas/Venue" }
        rated: { type: boolean }
        terms: { $ref: "#/components/schemas/Terms" }
        players: { type: array, minItems: 2, maxItems: 2, items: { $ref: "#/components/schemas/Player" } }
        started: { $ref: "#/components/schemas/Millis" }
        result: { $ref: "#/components/schemas/Result" }
    Matches:
      type: object
      required: [matches]
      properties:
        matches: { type: array, items: { $ref: "#/components/schemas/Match" } }
    Clock:
      type: object
      required: [started, deadline, misses]
      properties:
        started: { $ref: "#/components/schemas/Millis" }
        deadline: { $ref: "#/components/schemas/Millis" }
        misses: { type: array, minItems: 2, maxItems: 2, items: { type: integer } }
        absent: { type: array, minItems: 2, maxItems: 2, items: { type: boolean }, description: "By seat, who has yet to come to the table. While it is sent no turn clock runs, and deadline is when the match is called off" }
    Update:
      type: object
      required: [match, from, events, moves]
      properties:
        match: { $ref: "#/components/schemas/Match" }
        view: { $ref: "#/components/schemas/View" }
        from: { type: integer, description: "The index of the first of these events" }
        events: { type: array, items: { $ref: "#/components/schemas/Event" } }
        moves: { type: integer, description: "0 for a spectator" }
        clock: { $ref: "#/components/schemas/Clock" }
    Move:
      type: object
      required: [number, action]
      properties:
        number: { type: integer, description: "The moves of the update that this answers" }
        action: { type: string, description: "Such as 1 deploy 5D 3, 0 attack 2, 1 reinforce 9C, 0 pass or 1 resign" }
        call_off: { type: boolean, description: "Makes the move stale if the clock has started, since a resignation would then count" }
    Receipt:
      type: object
      required: [moves]
      properties:
        moves: { type: integer }
    Watch:
      type: object
      properties:
        version: { type: string }
        token: { type: string }
        from: { type: integer, description: "How many events the client has" }
    Push:
      type: object
      required: [now]
      properties:
        now: { $ref: "#/components/schemas/Millis" }
        update: { $ref: "#/components/schemas/Update" }
        error: { $ref: "#/components/schemas/Error" }
