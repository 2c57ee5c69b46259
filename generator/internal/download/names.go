package download

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/providergen/providergen/generator/internal/convention"
)

// IsURL reports whether a spec's location is an HTTP or HTTPS URL.
var IsURL = regexp.MustCompile(`(?i)^https?://`).MatchString

// Redacted stands in a URL for what could be a secret.
const Redacted = "REDACTED"

// redacted spells a URL without its user, its password and the values in its query
// that could be secrets. It has no quote, so it can stand between quotes in a shell.
func redacted(u *url.URL) string {
	query := url.Values{}
	for name, values := range u.Query() {
		switch {
		case convention.HarmlessQueries.Has(strings.ToLower(name)):
			query[name] = values
		case strings.Trim(values[0], "=") == "": // A token may stand alone.
			query.Set(Redacted, "")
		default:
			query.Set(name, Redacted)
		}
	}
	bare := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path, RawPath: u.RawPath, RawQuery: query.Encode()}
	if u.User != nil {
		bare.User = url.User(Redacted)
	}
	return strings.ReplaceAll(bare.String(), "'", "%27")
}

var unsafeRun = regexp.MustCompile(`[^A-Za-z0-9._-]+`)

// safeName turns a segment of a URL into a name that any file system takes, or into "".
func safeName(segment string) string {
	name := unsafeRun.ReplaceAllString(segment, "-")
	if name = strings.Trim(name[:min(len(name), 100)], ".-"); module.CheckFilePath(name) != nil {
		return ""
	}
	return name
}

func hostFolder(u *url.URL) string { return cmp.Or(safeName(u.Host), "host") }

// folderFor returns a folder as deep as the URL's, so that ../ leads as far up in both.
func folderFor(u *url.URL) string {
	folder := hostFolder(u)
	segments := strings.Split(strings.TrimPrefix(u.EscapedPath(), "/"), "/")
	for _, segment := range segments[:len(segments)-1] {
		folder = path.Join(folder, cmp.Or(safeName(segment), "_"))
	}
	return folder
}

// nameFor returns the name of the spec's file, with an extension that suits its content.
func nameFor(u *url.URL, content []byte) string {
	name := cmp.Or(safeName(path.Base(u.Path)), "openapi")
	switch {
	case slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(path.Ext(name))):
		return name
	case startsWith(content, "{"):
		return name + ".json"
	}
	return name + ".yaml"
}

// isSafe reports whether a file that a spec refers to can be saved under its own name.
// It must lie in the host's folder, and be neither hidden, like .git/config, nor Go code.
func isSafe(file, host string) bool {
	return strings.HasPrefix(file, host+"/") && module.CheckFilePath(file) == nil && !strings.Contains(file, "/.") && path.Ext(file) != ".go"
}
