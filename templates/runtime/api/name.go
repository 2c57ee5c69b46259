package api

import "strings"

// Many APIs name an object by its path, without the start that all paths share:
// GET /v1/shelves/9/books/2 reads the book whose name is shelves/9/books/2.

// Path returns the template of the operation's path.
func (o Operation) Path() Template {
	_, path, _ := strings.Cut(o.Call, " ")
	path, _, _ = strings.Cut(path, "?")
	path, _, _ = strings.Cut(path, "#")
	return ParseTemplate(strings.Trim(path, "/"))
}

// ResourceName returns the template of the name of the object that the operation
// reads: shelves/{shelf}/books/{id} for GET /v1/shelves/{shelf}/books/{id}.
func (o Operation) ResourceName() Template {
	names := o.resourceNames()
	return names[len(names)-1]
}

// resourceNames returns the path's template, and then each with one segment less at its start.
// The last one still has the collection of the first placeholder: v1/shelves/{shelf}, and then shelves/{shelf}.
// A placeholder with a Form has its collection inside it, so v1/{name=shelves/*} ends as {name=shelves/*}.
func (o Operation) resourceNames() []Template {
	path := o.Path()
	all := []Template{path}
	for len(path.Names) > 0 {
		_, rest, isCut := strings.Cut(path.Literals[0], "/")
		losesCollection := rest == "" && path.Forms[0] == ""
		if !isCut || losesCollection {
			break
		}
		path.Literals = append([]string{rest}, path.Literals[1:]...)
		all = append(all, path)
	}
	return all
}

// MatchName returns the values that a resource name holds for the placeholders in
// the operation's path, or nil if it is not the name of an object that the operation reads.
func (o Operation) MatchName(name string) map[string]string {
	for _, template := range o.resourceNames() {
		if match := cachedRegexp("(?i)^/?" + template.Pattern("[^/]+") + "$").FindStringSubmatch(name); len(match) > 1 {
			values := map[string]string{}
			for i, path := range template.Names {
				values[path] = match[i+1]
			}
			return values
		}
	}
	return nil
}

// LastSegment shortens a resource name to its id, if the text before it in a URL ends in the name's
// own collection. After "/books/", shelves/9/books/2 becomes 2. Any other name is returned as it is.
func LastSegment(before, name string) string {
	i := strings.LastIndexByte(name, '/')
	// This is the segment before the last, with its slash: "books/". It is empty for a name of one segment.
	collection := name[strings.LastIndexByte(name[:max(i, 0)], '/')+1 : i+1]
	if len(collection) > 1 && strings.HasSuffix("/"+before, "/"+collection) {
		return name[i+1:]
	}
	return name
}
