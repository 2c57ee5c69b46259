package convention

// These tell the operations that init proposes as Terraform actions, by the end of their path.
var (
	// OneShotVerbs start or end the segment of an operation that does something once.
	OneShotVerbs = Words{
		"abort", "activate", "apply", "approve", "backup", "cancel", "cleanup", "clear", "compact", "deactivate", "deploy", "disable", "dispatch", "dispatches",
		"drain", "enable", "execute", "expire", "failover", "flush", "import", "invalidate", "invoke", "lock", "merge", "migrate", "pause", "ping", "power",
		"poweroff", "poweron", "promote", "prune", "publish", "purge", "reboot", "rebuild", "redeliver", "redeploy", "refresh", "regenerate", "reindex", "reject",
		"reload", "renew", "rerun", "resend", "reset", "restart", "restore", "resume", "resync", "retry", "revoke", "rollback", "rotate", "run", "scan", "send",
		"shutdown", "start", "stop", "suspend", "sync", "test", "trigger", "unlock", "unpause", "unsuspend", "upgrade",
	}
	// QuestionVerbs mark a write that is made for its answer, which an action would throw away.
	QuestionVerbs = Words{"get", "list", "search", "query", "lookup", "preview", "validate", "count", "export", "download", "token", "console", "permissions"}
)
