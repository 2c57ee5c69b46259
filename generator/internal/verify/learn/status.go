package learn

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	// watchTime is how long the first object's status is watched, if it is no word for work in progress.
	watchTime = 1500 * time.Millisecond
	// pendingTime is how long one that may also wait for a person is.
	pendingTime = 10 * time.Second
)

// statusOf returns the wire path and the value of the output that says how an object is doing.
func (x *run) statusOf(object value.Value) (path, status string) {
	rank := len(convention.ProgressFields)
	visit(object, nil, func(at []string, v value.Value) {
		snake := make([]string, len(at))
		for i, step := range at {
			snake[i] = naming.Snake(step)
		}
		if i := slices.Index(convention.ProgressFields, strings.Join(snake, ".")); i >= 0 && i < rank && v.Kind() == value.KindString && !x.isInput(at) {
			rank, path, status = i, value.JoinPath(at...), v.Text()
		}
	})
	return path, status
}

// watch reads an object after a write until its status comes to rest, and returns the last read.
// A status that changed by itself shows that the write needs a wait.
func (x *run) watch(operation string, o *object, seen witness.Seen) witness.Seen {
	path, first := x.statusOf(seen.Object)
	status, changedAt := first, time.Now()
	isAtRest := func() bool {
		switch word := naming.Snake(status); {
		case status == "" || slices.Contains(x.settled, status) || convention.BrokenStatuses.Has(word):
			return true
		case convention.BusyStatuses.With(convention.StartingStatuses...).Has(word):
			return false
		case convention.PendingStatuses.Has(word):
			return time.Since(changedAt) > pendingTime
		}
		return time.Since(changedAt) > watchTime
	}
	witness.Poll(x.API.Timeout, func() bool {
		if x.statuses = append(x.statuses, status); isAtRest() || x.ctx.Err() != nil {
			return true
		}
		if next, err := x.w.Read(o.at); err == nil && next.Exists() {
			next.Written, seen = seen.Written, next
		}
		if _, now := x.statusOf(seen.Object); now != status {
			status, changedAt = now, time.Now()
		}
		return false
	})
	if !isAtRest() || status == "" || convention.BrokenStatuses.Has(naming.Snake(status)) {
		return seen
	}
	if !slices.Contains(x.settled, status) {
		x.settled = append(x.settled, status)
	}
	if status != first {
		top := value.JoinPath(slices.Concat(value.SplitPath(x.w.API.Read.Unwrap), value.SplitPath(path))...)
		if len(x.w.API.Read.Match) > 0 {
			top = path
		}
		reason := fmt.Sprintf("after the reply, %s went from %s to %s by itself", path, first, status)
		x.propose(Always, nil, ofOperation(operation, "wait", "{status: "+quoted(top)+", done: "+listed(x.settled...)+"}", reason))
	}
	return seen
}
