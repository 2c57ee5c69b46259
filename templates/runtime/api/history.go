package api

// History says how state that earlier releases stored becomes today's.
type History struct {
	// Version is the resource's schema version.
	Version int64
}
