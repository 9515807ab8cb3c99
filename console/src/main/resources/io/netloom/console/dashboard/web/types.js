/**
 * The shapes that the API sends. docs/api.md describes them.
 *
 * @typedef {object} Overview
 * @property {"none" | "connected" | "unreachable" | "unknown"} broker the page's own "unknown": the server is silent
 * @property {{role: "simulator" | "sink" | "mlready", reason: string}[]} missing_services
 * @property {boolean} takes_sweeps
 * @property {number} events_per_second
 * @property {Run[]} runs
 * @property {Dataset[]} datasets
 *
 * @typedef {object} Run
 * @property {string} run
 * @property {string} dataset
 * @property {string} state
 * @property {number} submitted_millis
 * @property {number} updated_millis
 * @property {number} episodes_planned
 * @property {number} episodes_done
 * @property {number} episodes_resumed
 * @property {number} episodes_unwritten
 * @property {number} shards_planned
 * @property {number} shards_committed
 * @property {number} shards_failed
 * @property {number} first_open_shard
 * @property {string} shards
 * @property {number} events
 * @property {number | null} simulators_at_work
 * @property {number | null} pace
 * @property {boolean} cancelling
 * @property {string} attached_to
 * @property {number} reissues
 * @property {Cache[]} caches
 * @property {string} problem
 * @property {string[]} errors
 *
 * @typedef {{name: string, kind: string, shards: number, rows: number, complete: boolean, error: string}} Cache
 *
 * @typedef {object} Dataset
 * @property {string} name
 * @property {string[]} routers
 * @property {number} steps
 * @property {number} episodes_planned
 * @property {number} episodes_present
 * @property {number} bytes
 * @property {string} error
 *
 * @typedef {object} Factors
 * @property {number} episode_id
 * @property {number} replicate
 * @property {string} split
 * @property {string} topology
 * @property {number} size
 * @property {string} traffic_profile
 * @property {string} load_level
 * @property {string} dynamics_level
 *
 * @typedef {object} Layout
 * @property {number} steps
 * @property {number} [buffer_steps] only from the slotted engine
 * @property {RealUnits} [packets] only from the packet engine
 * @property {number} steps_per_point
 * @property {number} steps_per_page
 * @property {string[]} routers
 * @property {string[]} field_routers those of them that log a field
 * @property {number[]} edge_u
 * @property {number[]} edge_v
 * @property {number[]} capacity
 * @property {string[]} node_names
 * @property {number[]} node_role
 * @property {number[]} node_x
 * @property {number[]} node_y
 * @property {number[]} flow_sink
 * @property {TopologyEvent[]} events
 *
 * @typedef {object} RealUnits
 * @property {number} step_s
 * @property {number[]} link_capacity
 * @property {number[]} node_buffer in packets, where a buffer in bits counts by those of the mean size
 * @property {number[]} node_buffer_packets
 * @property {number[]} node_buffer_bits
 *
 * @typedef {Factors & Layout} Episode
 *
 * @typedef {object} TopologyEvent
 * @property {string} kind
 * @property {number} start
 * @property {number} end
 * @property {number} node
 * @property {number} edge_u
 * @property {number} edge_v
 * @property {number} factor
 *
 * @typedef {object} Frame
 * @property {string} router
 * @property {number} step
 * @property {number} delivered
 * @property {number} dropped
 * @property {number} queued
 * @property {number | null} mean_delay
 * @property {number[]} queue_depth
 * @property {number[]} node_dropped
 * @property {number[]} load_uv
 * @property {number[]} load_vu
 * @property {{delivered: number, uv: number[], vu: number[]}} [bits] only from the packet engine
 *
 * @typedef {{step: number, potential: (number | null)[]}} Field
 * @typedef {{frames: Frame[], fields: Field[]}} Page
 * @typedef {{delivered: number, loss_ratio: number, mean_delay: number | null, throughput?: number}} Measures
 * @typedef {{router: string, step: number} & Measures} Point
 * @typedef {{frame: Frame, field: Field | null, points: Point[]}} Update
 *
 * @typedef {{mean: number | null, low: number | null, high: number | null, n: number}} Interval
 * @typedef {Partial<Record<"loss_ratio" | "mean_delay", Interval>>} Metrics
 *
 * @typedef {object} ComparisonRow
 * @property {string} level
 * @property {string | null} paired_level
 * @property {string} router
 * @property {number} episodes
 * @property {Metrics} means
 * @property {Metrics} differences
 * @property {Interval | null} busiest_link the share of its capacity that it is asked for; null unless routes are fixed
 * @property {boolean} uses_several_paths
 *
 * @typedef {object} SlowdownRow
 * @property {string} level
 * @property {string | null} paired_level
 * @property {string} router
 * @property {string} size a class of sizes, in words
 * @property {number} transfers
 * @property {number} unfinished their share
 * @property {number | null} median
 * @property {number | null} p99
 *
 * @typedef {object} Comparison
 * @property {string | null} by
 * @property {string} baseline a router, or a level of `paired`
 * @property {string | null} paired
 * @property {Record<string, string[]>} paired_levels
 * @property {"steps" | "seconds"} delay_unit
 * @property {ComparisonRow[]} rows
 * @property {SlowdownRow[]} slowdowns
 *
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(overview: Overview) => void} update called with every new overview
 * @property {() => void} [close]
 */
export {};
