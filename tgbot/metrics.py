"""What the bot counts, for Prometheus. No label names a chat or a person."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Histogram("unotable_update_seconds", "Time taken to handle an update")
PARKED = Counter("unotable_parked_updates", "Updates that kept failing")
CALLS = Counter("unotable_messages", "Sends, edits and deletions", ["outcome"])
DEADLINES = Counter("unotable_deadlines", "Deadlines fired")
DOWNTIME = Counter("unotable_downtime_seconds", "Lost time that was given back to players")
DATABASE_ERRORS = Counter("unotable_database_errors", "Transactions that the database failed")
LEADER = Gauge("unotable_leader", "1 if this worker is the one that sends")
ONLINE = Gauge("unotable_online", "1 if this worker leads and hears from Telegram")
SOCKETS = Gauge("unotable_app_sockets", "Pages of the Mini App that are connected to this worker")
STORED = Gauge("unotable_stored", "What the database holds, for all workers", ["what"])
