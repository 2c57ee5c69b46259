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

// evidence describes the object to the code that judges replies. A reply may agree with its address or with its plan.
func (o *object) evidence() evidence.Object {
	known := []value.Value{o.address}
	if o.plan != nil {
		known = append(known, o.plan.Value)
	}
	return evidence.Object{Shape: o.Shape, Address: o.API.Identity, Read: o.API.Read, Known: known}
}

// stableIDs returns the paths of the ids that the object keeps through a rename.
func (o *object) stableIDs() []string {
	return slices.DeleteFunc(slices.Clone(o.Shape.Conventions.IDFields), func(path string) bool {
		node := o.Shape.Find(path)
		return node == nil || !node.IsOutput() || !node.Stable
	})
}

// compareIDs compares the stable ids in a wire object with this object's. It reports that they are
// the same, or else the path of one that differs. With no id on both sides, it reports neither.
func (o *object) compareIDs(wire value.Value) (hasSameID bool, differingID string) {
	for _, path := range o.stableIDs() {
		known, shown := o.address.At(path).Text(), o.evidence().Shown(wire, path).Text()
		switch {
		case known == "" || shown == "":
			// There is nothing to compare.
		case evidence.IsSpelledAs(known, shown):
			hasSameID = true
		case o.unconfirmed && o.evidence().AnswersTo(wire, path, known):
			hasSameID = true // An import may have given a slug, or a word such as "me", in place of the id.
		default:
			return false, path
		}
	}
	return hasSameID, ""
}

// pathShowingOtherObject returns the path of an attribute which shows that a wire object is not this one, or "".
// A stable id decides, so an object that was renamed outside Terraform is still recognized. Without one, the
// reply must have the values that the read asks by. isRedirected means that the reply is FromOtherPath.
func (o *object) pathShowingOtherObject(wire value.Value, isRedirected bool) string {
	hasSameID, differingID := o.compareIDs(wire)
	if hasSameID {
		return ""
	}
	ownName := evidence.OwnNamePath(o.API.Read)
	// Some APIs give an object a new id with each write, and leave it under its name.
	keepsName := ownName != "" && o.evidence().Shown(wire, ownName).Equal(o.address.At(ownName))
	isRevision := o.written && keepsName && !slices.Contains(o.API.Identity, differingID)
	if differingID != "" && !isRevision {
		return differingID
	}
	if path := o.otherResourceName(wire, ownName); path != "" {
		return path
	}
	for _, path := range o.readArguments() {
		if slices.Contains(o.API.Identity, path) && !o.agreesWithAddress(wire, path, isRedirected) {
			return path
		}
	}
	return ""
}

// readArguments returns the paths of the attributes by which the read asks for the object, or picks it out of a list.
func (o *object) readArguments() []string {
	required, optional := o.API.Read.Arguments()
	return slices.Concat(required, optional, o.API.Read.BodyArguments(), o.API.Read.Match)
}

// agreesWithAddress reports whether a wire object's value for one part of the identity can be this object's.
func (o *object) agreesWithAddress(wire value.Value, path string, isRedirected bool) bool {
	node, asked, shown := o.Shape.Find(path), o.address.At(path).Text(), o.evidence().Shown(wire, path)
	// An established object's name is known as the server spells it, so a name that is only similar is another object's.
	mayBeRespelled := o.written || o.unconfirmed
	isParent := path != evidence.OwnNamePath(o.API.Read) && !slices.Contains(o.API.Read.Match, path)
	switch {
	case asked == "" || shown.Text() == "" || len(node.Ref) > 0:
		return true // There is nothing to compare. A reference may come back as the other object's id or as its name.
	case evidence.IsSpelledAs(asked, shown.Text()) || o.isKnownSpelling(path, shown):
		return true
	case mayBeRespelled && isParent && !isRedirected:
		return true // A parent that was given by name may come back as its id.
	case mayBeRespelled && node.ResourceName && evidence.HasSameID(asked, shown.Text()):
		return true // So may the parents inside a resource name: projects/7/topics/t for projects/p/topics/t.
	case o.written && evidence.MayBecome(asked, shown.Text()):
		return true
	}
	return o.unconfirmed && o.evidence().AnswersTo(wire, path, asked)
}

// otherResourceName returns the path of an output in which a wire object has another object's resource name, or "".
// ownName is the attribute that ends the read's URL. Where that is topic_id, replies may lack it and have only
// "name": "projects/p/topics/u". That is another object if state has a different name, and the topic_id is not u.
func (o *object) otherResourceName(wire value.Value, ownName string) string {
	asked := o.address.At(ownName).Text()
	if asked == "" || o.unconfirmed {
		return ""
	}
	for _, child := range o.Shape.Children {
		if !child.ResourceName || !child.IsOutput() || child.Name == ownName {
			continue
		}
		known, shown := o.address.Field(child.Name).Text(), o.evidence().Shown(wire, child.Name).Text()
		hasChanged := known != "" && shown != "" && shown != known
		if hasChanged && !evidence.IsSpelledAs(asked, shown) {
			return child.Name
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
	return o.priorFacts().Has(record.Respelled, at, o.prior.State.At(path), shown)
}

// checkIsThis fails with errOtherObject if a read has found another object. The
// error quotes both values unless they are secrets, and says what the user can do.
func (o *object) checkIsThis(found snapshot) error {
	path := o.pathShowingOtherObject(found.wire, found.response.FromOtherPath)
	if path == "" {
		return nil
	}
	shown := "another " + path
	if !o.Shape.Find(path).Sensitive {
		shown = fmt.Sprintf("the %s %s and not %s", path, o.quote(o.evidence().Shown(found.wire, path)), o.quote(o.address.At(path)))
	}
	advice := "If Terraform should manage that one, remove the resource from state and import it"
	switch {
	case o.unconfirmed:
		advice = "If that is the one that you mean, give its own " + path + ". The provider's author can allow other names with `aliases` under `provider.conventions.add`"
	case slices.Contains(o.stableIDs(), path):
		advice += ". If an object's " + path + " can change, the provider's author can set `stable: false` on it"
	}
	return fmt.Errorf("%s: %w, which has %s. %s", o.API.Read.Call, errOtherObject, shown, advice)
}

// showsValuesAt reports whether a wire object has exactly an address's values at all the paths.
func (o *object) showsValuesAt(wire, address value.Value, paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool {
		shown := o.evidence().Shown(wire, path)
		return !shown.IsScalar() || !shown.Equal(address.At(path))
	})
}

// quote puts a value in quotes for a message, with any secret hidden.
func (o *object) quote(v value.Value) string {
	return fmt.Sprintf("%q", o.Client.TextForMessage(o.call("read", o.API.Read), v.Text()))
}

// rememberStableIDs takes the stable ids from a wire object that is this one,
// so that a later reply with other ids is known to be another object. It
// leaves the identity alone, since a new value there would change the object's URL.
func (o *object) rememberStableIDs(wire value.Value) {
	for _, path := range o.stableIDs() {
		if shown := o.evidence().Shown(wire, path); shown.Text() != "" && !slices.Contains(o.API.Identity, path) {
			o.address = o.address.With(path, shown)
		}
	}
}
