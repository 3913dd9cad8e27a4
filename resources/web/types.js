// What the host sends. These follow the structs in cardtable/present and cardtable/network.

/** @typedef {[rank: number, suit: number]} Card */
/** @typedef {{kind: string, value: string}} Action */
/** @typedef {{titles: string[], rows: string[][]}} Figures */
/** @typedef {{place: number, text: string}} Remark */
/** @typedef {{heading: string, text: string, prompt: string, is_warning: boolean, is_grand: boolean}} Message */
/** @typedef {{name: string, character: string, spoken: string, picture: string}} Face */
/** @typedef {{role: string, cards: SceneCard[], place: number, label: string, spoken: string}} Zone */
/** @typedef {{at: number, card: Card | null, source: string, target: string}} Flight */
/** @typedef {{pace: number, is_shuffled: boolean, flights: Flight[], flourish: {is_happy: boolean} | null}} Transition */
/** @typedef {{target: number, pegs: [number, number][], marks: {hole: number, name: string}[], spoken: string}} Track */
/** @typedef {{title: string, cards: Card[], note: string, outlined: Card[]}} CardRow */
/** @typedef {{rows: CardRow[], spoken: string[], figures: Figures | null, caption: string}} Recap */
/** @typedef {{refusal?: string, is_late?: boolean, recap?: Recap, token?: string}} Reply */
/** @typedef {{cards: Card[], label: string, spoken: string}} Reminder */
/** @typedef {{question: string, spoken: string, moves: Record<string, string>}} Claim */

/**
 * @typedef {object} Button
 * @property {string} name
 * @property {string} label
 * @property {Action} action
 * @property {"next" | "answer" | "tool" | "command"} role
 * @property {boolean} is_enabled
 * @property {boolean} is_below
 * @property {string} spoken
 * @property {number} suit
 */

/**
 * @typedef {object} SceneCard
 * @property {Card | null} card
 * @property {string} pile
 * @property {string} spoken
 * @property {number} place
 * @property {boolean} is_dimmed
 * @property {boolean} is_outlined
 * @property {boolean} can_be_chosen
 * @property {string} move
 */

/**
 * @typedef {object} Selection
 * @property {number} number
 * @property {Record<string, string>} moves
 * @property {Message[]} messages
 * @property {Button[]} buttons
 * @property {Card[]} barred
 * @property {string} why_barred
 */

/**
 * @typedef {object} CribbageDetails
 * @property {string} goal
 * @property {string} match
 * @property {string} starter_caption
 * @property {string} deck_spoken
 * @property {string} crib_caption
 * @property {string} counting_caption
 * @property {number | null} count
 * @property {string} count_label
 * @property {string} count_spoken
 * @property {string[]} earlier
 * @property {{text: string, cards: Card[]}[]} lines
 * @property {Claim | null} claim
 * @property {number} room_for
 * @property {number | null} awaited_place
 * @property {{lane: number, badge: string, note: string}[]} seats
 */

/**
 * @typedef {object} EuchreDetails
 * @property {{message: string, tricks: number, deals: boolean, is_awaited: boolean, spoken: string}[]} players
 * @property {Record<string, string>} labels
 * @property {number} trump
 * @property {string} trump_heading
 * @property {string} trump_detail
 * @property {string} goal
 * @property {{text: string} | null} progress
 * @property {Reminder | null} turned
 * @property {Reminder | null} gone_under
 * @property {number} led
 * @property {string} led_name
 * @property {string} question
 * @property {string} why_not
 * @property {boolean} is_between_hands
 * @property {{figures: Figures}} score_sheet
 */

/**
 * @typedef {object} Scene
 * @property {string} kind
 * @property {number} revision
 * @property {string} name
 * @property {Zone[]} zones
 * @property {{name: string, points: number}[]} scores
 * @property {Message} message
 * @property {unknown} details
 * @property {Button[]} buttons
 * @property {Track | null} track
 * @property {Selection | null} selection
 * @property {Face[]} faces
 * @property {Remark | null} remark
 * @property {Figures | null} summary
 * @property {number} dealer_place
 * @property {boolean} awaits_move
 * @property {Transition} transition
 * @property {string[]} readings
 */

/**
 * @typedef {object} Page
 * @property {"door" | "seated" | "playing"} stage
 * @property {string} heading
 * @property {string} text
 * @property {boolean} has_rules
 * @property {boolean | null} auto_count
 * @property {Scene | null} scene
 * @property {string} table
 * @property {boolean} lingers
 * @property {Record<string, string>} moves
 * @property {string[]} absences
 * @property {number[]} partners
 * @property {string} notice
 * @property {boolean} is_held_up
 * @property {Remark[]} sayings
 * @property {[number, string][]} news
 * @property {number} serial
 */

/**
 * What each game puts on the table that all of them share.
 * @typedef {object} Furniture
 * @property {import("./dom.js").Child} strip Under the score: a board, or trump.
 * @property {import("./dom.js").Child} middle
 * @property {import("./dom.js").Child} talk
 * @property {import("./dom.js").Child} [aside] Where there is room to spare.
 * @property {string} asks What a screen reader is told when this seat has to choose.
 * @property {Claim | null} claim
 * @property {string} look Classes for the whole table.
 * @property {Seat[]} seats By place.
 * @property {boolean} hasPegs
 */

/** @typedef {{note: string, badge: string, tally: string, hasTheTurn: boolean, lane: number | null, spoken: string}} Seat */

export {};
