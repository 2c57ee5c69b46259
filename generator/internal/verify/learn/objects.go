package learn

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// These bound a rehearsal's creates. Objects that cannot be deleted stay, so there are fewer of those.
const (
	maxTries       = 120
	maxObjects     = 40
	maxUndeletable = 2
)

func (x *run) canMake() bool {
	limit := maxObjects
	if !x.w.API.Delete.Exists() && !x.w.IsSingleton {
		limit = maxUndeletable
	}
	return x.ctx.Err() == nil && !x.isStuck && x.made < limit && x.tries < maxTries
}

// create makes an object. If the API refuses its values, it returns the API's reply.
func (x *run) create(s Sample) (*object, *witness.Refused) {
	if !x.canMake() {
		return nil, nil
	}
	x.tries++
	o := &object{Sample: s, at: s.First}
	if !x.API.Of(x.Resource).CanCreate() {
		state := x.Apply(s.First)
		if state.IsNull() {
			return nil, nil
		}
		o.at = x.w.WithAddress(s.First, state)
	} else if refused := x.send(o); refused != nil || x.isStuck {
		return nil, refused
	}
	x.made++
	if err := x.readNew(o); err != nil {
		x.abandon(o, err)
		return nil, nil
	}
	if x.w.CanCreate() {
		x.complete(o)
	}
	return o, nil
}

// abandon ends the rehearsal after a create whose object cannot be read. It deletes the object only at an address
// that the run chose, since an id in the reply may be a job's, and so lead to someone else's object.
func (x *run) abandon(o *object, cause error) {
	x.isStuck, x.Danger = true, cause
	isRemoved := x.w.IsSingleton
	if !isRemoved && x.w.IsIdentified(o.First) && x.w.API.Delete.Exists() {
		_, err := x.w.Delete(o.at)
		isRemoved = err == nil
	}
	if !isRemoved {
		x.Leftovers = append(x.Leftovers, report.Perhaps(x.w.Name, o.Name, "it could not be read after its create"))
	}
}

// send creates an object with plain HTTP, and learns where to find it. It never writes over one that exists.
func (x *run) send(o *object) *witness.Refused {
	if x.Danger = x.checkVacant(o); x.Danger != nil {
		x.isStuck = true
		return nil
	}
	reply, err := x.w.Create(o.First)
	o.reply = reply
	refused, isRefused := errors.AsType[*witness.Refused](err)
	if x.madeNothing(reply, err) {
		return refused
	}
	if err == nil {
		x.findJob("create", x.w.API.Create, reply)
		x.findEnvelope("create", x.w.API.Create, reply.Body, o.First)
	}
	isListed := false
	if o.at = x.w.WithAddress(o.First, x.w.Named(o.First, reply)); !x.w.IsIdentified(o.at) {
		var element value.Value
		isListed, element = x.inCollection(o)
		o.at = x.w.WithAddress(o.First, witness.Shown(x.w.Root, element, o.First))
	}
	switch seen, _ := x.w.Read(o.at); {
	case isRefused && !seen.Exists() && (isListed || x.w.IsIdentified(o.at)):
		return refused // Some servers answer 500 for a value that they do not expect.
	case !x.w.IsIdentified(o.at):
		x.isStuck = true
		x.Leftovers = append(x.Leftovers, report.Perhaps(x.w.Name, o.Name, "its create got no clear answer"))
	case isRefused && !x.w.IsSingleton && !x.isOtherObject(o, seen):
		x.made++
		x.remove(o)
		return refused
	}
	return nil
}

// madeNothing reports whether the API has refused a create itself. Its job, or a call after it, may fail half way.
func (x *run) madeNothing(reply witness.Reply, err error) bool {
	refused, ok := errors.AsType[*witness.Refused](err)
	return ok && refused.Status < http.StatusInternalServerError && (!reply.OK() || refused.Call == x.w.API.Create.Call)
}

// checkVacant returns an error unless an object's address is surely free: the API picks it, it holds the run's mark, or a read says so.
func (x *run) checkVacant(o *object) error {
	if !x.w.IsIdentified(o.at) || x.w.IsSingleton {
		return nil
	}
	seen, err := x.w.Read(o.at)
	switch {
	case seen.Exists():
		return fmt.Errorf("%s exists already, and verify takes over no object", x.w.Describe(o.at))
	case err != nil && !x.w.IsMarked(o.First, o.Name) && !convention.SaysMissing(errorText(seen.Body)):
		return fmt.Errorf("a read does not show whether %s exists already: %w", x.w.Describe(o.at), err)
	}
	return nil
}

// isOtherObject reports whether a read shows another object than the one that was made: an input that was given
// the run's mark has other text, and the mark is nowhere.
func (x *run) isOtherObject(o *object, seen witness.Seen) bool {
	hasOtherText := func(in input) bool {
		return mentions(o.First.At(in.path), o.Name) && in.isShown() && !in.Sensitive && in.shownIn(record{o.First, seen}).Text() != ""
	}
	return !x.w.IsSingleton && !x.w.IsMarked(o.First, o.Name) && !mentions(seen.Body, o.Name) && slices.ContainsFunc(inputsIn(x.w.Root, o.First), hasOtherText)
}

// appearLimit is how long a new object may take to be readable.
const appearLimit = 5 * time.Second

// readNew reads a new object for the first time.
func (x *run) readNew(o *object) (err error) {
	created := o.reply
	var seen witness.Seen
	witness.Poll(appearLimit, func() bool {
		seen, err = x.w.Settle(x.w.API.Create, created, o.at, witness.Seen.Exists)
		if seen.OK() && x.findEnvelope("read", x.w.API.Read, seen.Body, o.First) {
			seen, err = x.w.Read(o.at)
		}
		return seen.Exists()
	})
	switch {
	case !seen.Exists():
		return fmt.Errorf("a new object cannot be read as %s: %w", x.w.Describe(o.at), cmp.Or(err, errors.New("the API does not have it")))
	case x.isOtherObject(o, seen):
		return fmt.Errorf("the reply to a create leads to %s, which is not the new object", x.w.Describe(o.at))
	}
	x.findEnvelopeOfWrite("create", x.w.API.Create, created.Body)
	o.at = x.w.WithAddress(o.at, witness.Shown(x.w.Root, seen.Object, o.at))
	seen = x.watch("create", o, seen)
	seen.Written = created.Body
	o.created = record{o.First, seen}
	o.history = []record{o.created}
	if x.made == 1 {
		x.studyOutputs(o)
		x.findEnvelopesOfOtherReads(o)
		_, element := x.inCollection(o)
		x.isInList = !element.IsNull()
	}
	return nil
}

// remove deletes an object, and learns what the API then says of it.
func (x *run) remove(o *object) {
	if !x.w.API.Delete.Exists() || !x.w.IsIdentified(o.at) {
		if !x.w.IsSingleton {
			x.Leftovers = append(x.Leftovers, x.w.Describe(o.at))
		}
		return
	}
	before, _ := x.w.Read(o.at) // Without it, only a 404 shows that the object is gone.
	reply, err := x.w.Discard(o.at, o.First, x.FirstValues(o.Sample, false))
	if err == nil {
		x.findJob("delete", x.w.API.Delete, reply)
	}
	if !x.w.IsSingleton && (err != nil || !x.studyGone(o, before, reply)) {
		x.isStuck = true
		x.Leftovers = append(x.Leftovers, x.w.Describe(o.at))
	}
}
