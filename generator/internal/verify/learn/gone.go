package learn

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

var goneChecks = []report.Name{report.Gone, report.Destroy}

// vanishLimit is how long a deleted object may look as it did, when nothing says that its delete takes time.
// Tests shorten it.
var vanishLimit = 3 * time.Second

// studyGone reads an object whose delete the API has accepted. It learns how the API says
// that the object is gone, and reports whether it is.
func (x *run) studyGone(o *object, alive witness.Seen, deleted witness.Reply) bool {
	var seen witness.Seen
	var err error
	hasEnded := func() bool {
		seen, err = x.w.Read(o.at)
		return !seen.Exists() || x.API.Conventions.Deleted.Holds(seen.Object) || x.w.API.StaysReadable && seen.Object.Equal(alive.Object)
	}
	// An object may show one status or two on its way out, and then go all the same.
	if !witness.Poll(vanishLimit, hasEnded) && (deleted.Status == http.StatusAccepted || x.isBeingDeleted(seen.Object)) {
		witness.Poll(x.API.Timeout, func() bool { return hasEnded() || !x.isBeingDeleted(seen.Object) && !seen.Object.Equal(alive.Object) })
	}
	if refused, ok := errors.AsType[*witness.Refused](err); ok && alive.Exists() {
		return x.proposeGoneError(o, refused.Reply)
	}
	if err != nil || !seen.Exists() {
		return err == nil
	}
	_, hasLeftList := x.lookInList(o)
	if path, mark := x.signOfDeletion(alive.Object, seen.Object, hasLeftList); path != "" {
		reason := fmt.Sprintf("a deleted object can still be read, and only then has this %s", path)
		return x.proposeGone(path, mark, reason)
	}
	if x.w.API.StaysReadable || x.API.Conventions.Deleted.Holds(seen.Object) {
		return true
	}
	// Without the list's word, this could be a delete that does nothing.
	return hasLeftList && x.propose(Blocking, []report.Name{report.Destroy},
		hiding(report.Override{Key: "stays_readable", Value: "true", Reason: "a deleted object leaves the list, and reads as it did"}))
}

// lookInList reports whether a deleted object is still in its list, and whether it has left that. Both
// are false if there is no list, or if the list did not show the first object even while it lived.
func (x *run) lookInList(o *object) (isListed, hasLeft bool) {
	hasList, element := x.inCollection(o)
	return !element.IsNull(), x.isInList && hasList && element.IsNull()
}

// proposeGone adds a value at a wire path to the signs that the read has for an object that is gone.
func (x *run) proposeGone(path, mark, reason string) bool {
	read := x.w.API.Read
	condition := api.Condition{}
	maps.Copy(condition, read.GoneIf)
	condition[path] = append(slices.Clip(condition[path]), mark)
	var entries, statuses []string
	for _, path := range slices.Sorted(maps.Keys(condition)) {
		entries = append(entries, quoted(path)+": "+listed(condition[path]...))
	}
	for _, status := range read.Gone {
		statuses = append(statuses, strconv.Itoa(status))
	}
	signs := "{" + strings.Join(entries, ", ") + "}"
	if len(statuses) > 0 {
		signs = "[" + strings.Join(append(statuses, signs), ", ") + "]"
	}
	return x.propose(Blocking, goneChecks, ofOperation("read", "gone", signs, reason))
}

func (x *run) isBeingDeleted(object value.Value) bool {
	_, status := x.statusOf(object)
	return convention.LeavingStatuses.Has(naming.Snake(status))
}

// signOfDeletion returns the output, and its value, by which a deleted object differs from a living one.
func (x *run) signOfDeletion(alive, dead value.Value, hasLeftList bool) (path, mark string) {
	if path, status := x.statusOf(dead); status != "" && !slices.Contains(x.statuses, status) && !convention.LivingStatuses.Has(naming.Snake(status)) &&
		(convention.DeletionWords.HasAny(naming.Words(naming.Snake(status))) || hasLeftList) {
		return path, status
	}
	visit(dead, nil, func(at []string, v value.Value) {
		if path != "" || len(at) == 0 || len(at) > 2 || !v.IsScalar() || x.isInput(at) || api.IsSet(alive.Get(at...)) || !api.IsSet(v) {
			return
		}
		// An updated_at that only a write sets would drop every object that was ever updated.
		if words := naming.Words(at[len(at)-1]); convention.DeletionWords.HasAny(words) {
			path, mark = value.JoinPath(at...), api.AnyValue
			if v.Kind() == value.KindBool {
				mark = v.Text()
			}
		}
	})
	return path, mark
}

// isInput reports whether users can set what a read holds at a wire path.
func (x *run) isInput(wire []string) bool {
	return slices.ContainsFunc(allInputs(x.w.Root), func(in input) bool {
		own := in.wire()
		return len(own) > 0 && len(own) <= len(wire) && slices.Equal(own, wire[:len(own)])
	})
}

// proposeGoneError learns an error by which the API answers for an object that is gone. The
// status alone is not enough, since the API gives it for other causes too. It reports whether the object is gone.
func (x *run) proposeGoneError(o *object, reply witness.Reply) bool {
	isListed, hasLeftList := x.lookInList(o)
	if isListed {
		return false
	}
	if reply.Status/100 != 4 || reply.IsAboutTheCaller() {
		return hasLeftList
	}
	again, _ := x.w.Read(o.at) // What differs between two replies, such as a request's id, says nothing.
	var path, message string
	consider := func(at []string, v value.Value) {
		text := cmp.Or(v.Text(), v.Item(0).Text())
		if v.Item(0).IsScalar() {
			at = append(slices.Clip(at), value.Any)
		}
		isSteady := again.Body.Get(at...).String() == reply.Body.Get(at...).String()
		if isSteady && v.Item(0).Or(v).Kind() == value.KindString && len(at) > 0 && goneRank(text, o) > goneRank(message, o) {
			path, message = value.JoinPath(slices.Compact(at)...), text
		}
	}
	visit(reply.Body, nil, consider)
	if goneRank(message, o) == 0 || !convention.SaysMissing(message) && !hasLeftList {
		return hasLeftList
	}
	for _, part := range x.w.API.Address() {
		if name := o.at.At(part).Text(); name != "" {
			message = wholeWords(name).ReplaceAllString(message, "${1}*${2}")
		}
	}
	if hasName(message, o.Name) {
		return hasLeftList // It would hold for no other object.
	}
	reason := fmt.Sprintf("the read of a deleted object answers %d with this", reply.Status)
	return x.proposeGone(path, message, reason)
}

// goneRank ranks the texts of an error by how surely they are about a missing object. "Bad Request" is 0.
func goneRank(text string, o *object) int {
	switch {
	case convention.SaysMissing(text):
		return 2
	case hasName(text, o.Name) && strings.Contains(text, " "):
		return 1
	}
	return 0
}
