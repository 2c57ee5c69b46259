package api

import (
	"slices"
	"strings"
)

// Locators returns the attributes, other than the identity, that a write's URL has before it has found the object. In
// DELETE /repos/{owner}/{name}, for an object that is read by its id, those are both. In PUT /disks/{id}/size/{size}
// there is none: the id has found the disk, and size is the value to write.
func (r Resource) Locators(write Operation) []string {
	paths, own := Placeholders(write.Call), r.ownParts()
	// The URL has found the object once it has had all of its own parts. The placeholders after that are cut off.
	for n := range paths {
		isStillToCome := func(path string) bool { return !slices.Contains(paths[:n], path) }
		if len(own) > 0 && !slices.ContainsFunc(own, isStillToCome) {
			paths = paths[:n]
			break
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return slices.Contains(r.Identity, path) })
}

// Locates reports whether a write must have the value that a read shows for the attribute, which is one of its
// [Resource.Locators] at a path. That is not so if no read shows it, if a read shows the object that it refers
// to, or if the write sets the attribute and has only its URL to take the new value from.
func (a Attribute) Locates(write Operation, path string) bool {
	isRead := !a.Local || a.Read != ""
	isNewValue := a.UpdatedBy == write.Call && !slices.Contains(write.ArgumentsOutsidePath(), path)
	return isRead && len(a.Ref) == 0 && !isNewValue
}

// ownParts returns the attributes by which the read tells the object from others with the same parents. That
// is id in each of GET /orgs/{org}/teams/{id}, GET /orgs/{org}/teams?id={id}, and a list that is matched by id.
func (r Resource) ownParts() []string {
	if len(r.Read.Match) > 0 {
		return r.Read.Match
	}
	inPath, elsewhere := r.Read.Arguments()
	identityElsewhere := slices.DeleteFunc(append(elsewhere, r.Read.BodyArguments()...), func(path string) bool { return !slices.Contains(r.Identity, path) })
	endsInPlaceholder := strings.HasSuffix(strings.TrimSuffix(r.Read.Call, "/"), "}")
	switch {
	case !r.Read.Exists():
		return lastOf(r.Identity)
	case len(identityElsewhere) > 0 && !endsInPlaceholder:
		return identityElsewhere
	}
	return lastOf(inPath)
}

// lastOf returns the last of the paths as a list, which is empty if there is none.
func lastOf(paths []string) []string { return paths[max(len(paths)-1, 0):] }
