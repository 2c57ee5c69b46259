package lifecycle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/value"
)

var errOtherObject = errors.New("the API answers with another object")

// evidence describes the object to the code that judges replies.
func (o *object) evidence() evidence.Object {
	return evidence.Object{Shape: o.Shape, Address: o.API.Identity, Read: o.API.Read, Known: append([]value.Value{o.address}, o.known...)}
}

// stableIDs returns the paths of the ids that the object keeps through a rename.
func (o *object) stableIDs() []string {
	return slices.DeleteFunc(slices.Clone(o.Shape.Conventions.IDFields), func(path string) bool {
		node := o.Shape.Find(path)
		return node == nil || !node.IsOutput() || !node.Stable
	})
}

// compareIDs reports whether a wire object has this object's stable ids, or else
// the path of one that differs. With no id to compare, it reports neither.
func (o *object) compareIDs(wire value.Value) (same bool, differs string) {
	for _, path := range o.stableIDs() {
		known, shown := o.address.At(path).Text(), o.evidence().Shown(wire, path).Text()
		switch {
		case known == "" || shown == "":
		case evidence.IsSpelledAs(known, shown), o.unseen && o.evidence().AnswersTo(wire, path, known):
			same = true
		default:
			return false, path
		}
	}
	return same, ""
}

// pathShowingAnother returns the path of an attribute which shows that a wire object is not this one, or "". A
// stable id decides, so an object that was renamed outside Terraform is still recognized. Without one,
// its address does. Each empty case below is a reason why a name that differs is still this object's.
func (o *object) pathShowingAnother(wire value.Value, isRedirected bool) string {
	same, differs := o.compareIDs(wire)
	own := evidence.OwnNamePath(o.API.Read)
	// Some APIs give an object a new id with each write, and leave it under its name.
	isRevision := o.written && own != "" && !slices.Contains(o.API.Identity, differs) && o.evidence().Shown(wire, own).Equal(o.address.At(own))
	if same || differs != "" && !isRevision {
		return differs
	}
	if path := o.otherResourceName(wire, own); path != "" {
		return path
	}
	required, optional := o.API.Read.Arguments()
	for _, path := range slices.Concat(required, optional, o.API.Read.BodyArguments(), o.API.Read.Match) {
		asked, shown := o.address.At(path).Text(), o.evidence().Shown(wire, path)
		switch {
		case asked == "" || shown.Text() == "" || !slices.Contains(o.API.Identity, path) || len(o.Shape.Find(path).Ref) > 0:
		case evidence.IsSpelledAs(asked, shown.Text()) || o.isKnownSpelling(path, shown):
		case path != own && !slices.Contains(o.API.Read.Match, path) && (o.written || o.unseen) && !isRedirected:
			// A parent that was given by name may come back as its id.
		case (o.written || o.unseen) && o.Shape.Find(path).ResourceName && evidence.HasSameID(asked, shown.Text()):
		case o.written && evidence.MayBecome(asked, shown.Text()):
		case o.unseen && o.evidence().AnswersTo(wire, path, asked):
		default:
			return path
		}
	}
	return ""
}

// otherResourceName returns the path of an output that holds a wire object's resource
// name, if that does not end in the id that users gave this object. It is "" otherwise.
func (o *object) otherResourceName(wire value.Value, own string) string {
	asked := o.address.At(own).Text()
	for _, child := range o.Shape.Children {
		if child.ResourceName && child.IsOutput() && asked != "" && !o.unseen {
			known, shown := o.address.Field(child.Name).Text(), o.evidence().Shown(wire, child.Name).Text()
			if child.Name != own && known != "" && shown != "" && shown != known && !evidence.IsSpelledAs(asked, shown) {
				return child.Name
			}
		}
	}
	return ""
}

// isKnownSpelling reports whether the record says that the server returns
// shown for this part of the address, as "my-team" for "My Team".
func (o *object) isKnownSpelling(path string, shown value.Value) bool {
	at := o.Root()
	for _, name := range value.SplitPath(path) {
		at = at.Field(name)
	}
	return record.NewFacts(o.prior.Record.Salt, o.prior.Record.Facts).Has(record.Respelled, at, o.prior.State.At(path), shown)
}

// checkIsThis fails if a read has found another object.
func (o *object) checkIsThis(found snapshot) error {
	path := o.pathShowingAnother(found.wire, found.response.FromOtherPath)
	if path == "" {
		return nil
	}
	shown := "another " + path
	if !o.Shape.Find(path).Sensitive {
		shown = fmt.Sprintf("the %s %s and not %s", path, o.quote(o.evidence().Shown(found.wire, path)), o.quote(o.address.At(path)))
	}
	advice := "If Terraform should manage that one, remove the resource from state and import it"
	switch {
	case o.unseen:
		advice = "If that is the one that you mean, give its own " + path + ". The provider's author can allow other names with `aliases` under `provider.conventions`"
	case slices.Contains(o.stableIDs(), path):
		advice += ". If an object's " + path + " can change, the provider's author can set `stable: false` on it"
	}
	return fmt.Errorf("%s: %w, which has %s. %s", o.API.Read.Call, errOtherObject, shown, advice)
}

// quote puts a value in quotes for a message, with any secret hidden.
func (o *object) quote(v value.Value) string {
	return fmt.Sprintf("%q", o.Client.TextForMessage(o.call("read", o.API.Read), v.Text()))
}

// rememberStableIDs takes the stable ids from a wire object that is this one,
// so that a later reply with other ids is known to be another object.
func (o *object) rememberStableIDs(wire value.Value) {
	for _, path := range o.stableIDs() {
		if shown := o.evidence().Shown(wire, path); shown.Text() != "" && !slices.Contains(o.API.Identity, path) {
			o.address = o.address.With(path, shown)
		}
	}
}
