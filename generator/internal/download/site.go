package download

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/providergen/providergen/generator/internal/fault"
)

// The limits. fault.MaxFileSize holds for all files together.
const (
	Timeout      = time.Minute
	maxFiles     = 5000
	maxRedirects = 10
)

// Site holds a spec that was fetched, and fetches the files around it.
type Site struct {
	// Path is the spec's.
	Path string
	// URL is the one that was given, without its secrets.
	URL string
	// Err is the first failure of Read, other than a file that is not there. The spec
	// cannot be judged after one, since a reference would only seem to lead nowhere.
	Err error

	client *http.Client
	// base is where the spec was found, after redirects.
	base  *url.URL
	files map[string][]byte
	// size counts the bytes of all files, and requests those that were asked for.
	size, requests int
}

// Open fetches the spec at a URL. Each file may take as long as timeout.
func Open(address string, timeout time.Duration) (*Site, error) {
	given, err := url.Parse(address)
	if err != nil || given.Host == "" {
		// The parser's error would repeat the URL, with its secrets.
		return nil, fault.New("--spec is not a valid URL").WithFix("write it like https://api.example.com/openapi.json, with special characters percent-encoded")
	}
	s := &Site{URL: redacted(given), client: &http.Client{Timeout: timeout, CheckRedirect: checkRedirect}}
	content, base, err := s.get(given)
	if err != nil {
		return nil, err
	}
	s.base, s.Path = base, filepath.Join(folderFor(base), nameFor(given, content))
	s.files = map[string][]byte{s.Path: content}
	return s, nil
}

// Read returns the file at a path that starts from Path's folder. For one that the
// server lacks, or that cannot be saved under its name, the error matches fs.ErrNotExist.
func (s *Site) Read(file string) ([]byte, error) {
	if content, ok := s.files[file]; ok {
		return content, nil
	}
	relative, err := filepath.Rel(filepath.Dir(s.Path), file)
	if err != nil || !isSafe(filepath.ToSlash(file), hostFolder(s.base)) {
		return nil, fmt.Errorf("%w, or its name is not safe to save", fs.ErrNotExist)
	}
	if s.Err != nil {
		return nil, s.Err
	}
	content, _, err := s.get(s.base.ResolveReference(&url.URL{Path: path.Clean(filepath.ToSlash(relative))}))
	if err == nil {
		s.files[file] = content
	} else if !errors.Is(err, fs.ErrNotExist) {
		s.Err = err
	}
	return content, err
}

// get returns the content at a URL, and where redirects led.
func (s *Site) get(target *url.URL) ([]byte, *url.URL, error) {
	failed := func(format string, args ...any) *fault.Error {
		return fault.At(fault.Position{File: redacted(target)}, format, args...).
			WithFix("check the URL, or save the spec with another tool and give --spec the file")
	}
	if s.requests++; s.requests > maxFiles {
		return nil, nil, failed("the spec has more than the limit of %d files to fetch", maxFiles)
	}
	request := &http.Request{Method: http.MethodGet, URL: target, Header: http.Header{
		"Accept": {"application/json, application/yaml, */*;q=0.8"}, "User-Agent": {"providergen"},
	}}
	response, err := s.client.Do(request)
	if err != nil {
		return nil, nil, failed("cannot fetch it: %s", s.cause(err))
	}
	defer response.Body.Close()
	if code := response.StatusCode; code != http.StatusOK {
		refusal := failed("the server answered %d %s", code, http.StatusText(code))
		if code == http.StatusNotFound {
			return nil, nil, notFound{refusal}
		}
		return nil, nil, refusal
	}
	room := int64(fault.MaxFileSize - s.size)
	tooLarge := failed("the spec is larger than the limit of %d MiB", fault.MaxFileSize>>20)
	if response.ContentLength > room {
		return nil, nil, tooLarge
	}
	content, err := io.ReadAll(io.LimitReader(response.Body, room+1))
	switch s.size += len(content); {
	case err != nil:
		return nil, nil, failed("cannot fetch all of it: %s", s.cause(err))
	case s.size > fault.MaxFileSize:
		return nil, nil, tooLarge
	case startsWith(content, "<"): // Content-Type is no guide: many servers call any file HTML.
		return nil, nil, failed("this is a web page, not a spec").
			WithFix("give the URL of the JSON or YAML file itself, which pages often link to as raw or download")
	}
	return content, response.Request.URL, nil
}

// notFound is the error for a 404.
type notFound struct{ error }

func (e notFound) Unwrap() error { return e.error }

func (notFound) Is(target error) bool { return target == fs.ErrNotExist }

func checkRedirect(next *http.Request, before []*http.Request) error {
	next.Header.Del("Referer") // It would hand the first URL's query to the next server.
	switch {
	case len(before) > maxRedirects:
		return fmt.Errorf("it redirects more than %d times", maxRedirects)
	case before[len(before)-1].URL.Scheme == "https" && next.URL.Scheme != "https":
		return errors.New("it redirects from HTTPS to HTTP")
	}
	return nil
}

// cause spells a request's error without the URLs that net/http quotes in it.
func (s *Site) cause(err error) string {
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return fmt.Sprintf("it takes longer than the limit of %s", s.client.Timeout)
	}
	message, _, _ := strings.Cut(cmp.Or(errors.Unwrap(err), err).Error(), ` "`)
	return message
}

func startsWith(content []byte, prefix string) bool {
	return bytes.HasPrefix(bytes.TrimLeft(content, " \t\r\n\ufeff"), []byte(prefix))
}
