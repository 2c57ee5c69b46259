package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	firstPoll = 100 * time.Millisecond
	maxPoll   = 5 * time.Second
	// appearWithin is how long something new may take to become readable.
	appearWithin = 30 * time.Second
)

// reader makes one poll.
type reader = func(context.Context) (*Response, error)

// tracker is one thing that is polled.
type tracker struct {
	read reader
	kind trackerKind
	// isOptional marks a Location of which nothing is known. It may lead to a page that is not for this client.
	isOptional bool
}

// trackerKind says what a polled reply is, and so how far its status can be believed.
type trackerKind int

const (
	// aJob is read by its id, and so is a job whatever it repeats of the object.
	aJob trackerKind = iota
	// aLink may lead to a job, or answer with the finished object.
	aLink
	// aMonitor may have a word of its own for each stage of the work.
	aMonitor
	// theObject, or its parent, has a status that is not a job's.
	theObject
)

// Wait returns when the work that a call started is done, has failed, or ctx ends. readObject
// reads the object itself, for a wait that goes by the object's own status. It may be nil.
func (c *Client) Wait(ctx context.Context, started Call, response *Response, readObject reader) error {
	for _, t := range c.trackers(started, response, readObject) {
		read := t.read
		t.read = func(ctx context.Context) (*Response, error) {
			polled, err := read(ctx)
			if err == nil {
				response.LastPoll = polled
			}
			return polled, err
		}
		err := c.poll(ctx, started, t)
		// A job may redirect to what it has made. Callers take the new object's id from Location.
		if last := response.LastPoll; last != nil && last.redirected {
			last.Header.Set("Location", last.url.String())
		}
		if err != nil {
			return fmt.Errorf("%s: %w", started.Op.Call, err)
		}
	}
	return nil
}

// HasStartedJob reports whether a write's response points to a job that Wait will poll.
func (c *Client) HasStartedJob(started Call, response *Response) bool {
	return started.Op.StartsJob() && len(c.trackers(started, response, nil)) > 0
}

// JobLinks returns the URLs in a response's headers that may lead to a job.
func (c *Client) JobLinks(response *Response) []string {
	links := api.HeaderValues(response.Header, c.config.Conventions.MonitorHeaders)
	if response.Status == http.StatusAccepted {
		links = append(links, response.Header.Values("Location")...)
	}
	return links
}

// trackers returns what to poll after a write, which may be nothing. The first that applies is taken:
// a monitor's header, the Location of a 202, the jobs that the body names, the object itself.
func (c *Client) trackers(started Call, response *Response, readObject reader) []tracker {
	wait, location := started.Op.Wait, response.Header.Get("Location")
	monitor := api.FirstHeader(response.Header, c.config.Conventions.MonitorHeaders)
	switch {
	case wait == nil:
		return nil
	case wait.Location && monitor != "":
		return []tracker{{read: c.linkReader(started, response, monitor), kind: aMonitor}}
	case wait.Location && response.Status == http.StatusAccepted && location != "":
		t := c.linkTracker(started, response, location)
		t.isOptional = wait.Status == ""
		return []tracker{t}
	case wait.Call != "":
		return c.jobTrackers(started, response)
	case wait.Location || readObject == nil: // The write has finished at once, or there is nothing to read.
		return nil
	}
	return []tracker{{read: readObject, kind: theObject}}
}

// jobTrackers returns one tracker for each job that a response names.
func (c *Client) jobTrackers(started Call, response *Response) []tracker {
	wait := started.Op.Wait
	if wait.Status != "" && response.Body.At(wait.Status).Equal(value.Bool(true)) && slices.Contains(wait.Done, "true") {
		// The response is a job that has finished already, and the API need not keep such a job.
		return []tracker{{read: func(context.Context) (*Response, error) { return response, nil }, kind: aJob}}
	}
	var ids []value.Value
	if len(wait.IDs) == 0 {
		ids = append(ids, value.Null) // A call such as GET /servers/{id}/status needs no job's id, and is polled as it is.
	}
	for _, path := range wait.IDs {
		found := response.Body.At(path)
		if wait.Call == api.FollowLink && found.Item(0).Has("rel") {
			found = relatedLink(found, c.config.Conventions.JobRelations...) // such as [{"rel": "monitor", "href": "…"}]
		}
		ids = append(ids, scalars(found)...)
	}
	var trackers []tracker
	forms := api.ParseTemplate(wait.Call).Forms
	for _, id := range ids {
		if len(forms) > 0 {
			id = c.wholeName(started, id, forms[len(forms)-1])
		}
		switch {
		case wait.Call == api.FollowLink:
			trackers = append(trackers, c.linkTracker(started, response, id.Text()))
		case len(wait.IDs) > 0 && len(forms) > 0 && !forms[len(forms)-1].Matches(id.Text()):
			// The write has answered with the object, whose name is no job's.
		default:
			trackers = append(trackers, tracker{read: func(ctx context.Context) (*Response, error) { return c.Do(ctx, pollCall(started, wait.Call, id)) }})
		}
	}
	return trackers
}

// wholeName returns operations/7 for a job that calls itself only 7, where it is polled by its whole name, as in
// Google's APIs. form is the pattern of such names, such as operations/**. If no prefix of the conventions
// makes a name of that form, the caller takes the response for the object and polls nothing.
func (c *Client) wholeName(started Call, name value.Value, form api.Form) value.Value {
	text := name.Text()
	// Known is the object's state, plan or configuration. A name that one of its fields holds, whole, is the object's and no job's.
	isOwn := slices.ContainsFunc(started.Object.Known, func(known value.Value) bool { return evidence.Mentions(known, text) })
	if text == "" || isOwn || strings.Contains(text, "/") || form.Matches(text) {
		return name
	}
	for _, prefix := range c.config.Conventions.JobNamePrefixes {
		if form.Matches(prefix + text) {
			return value.String(prefix + text)
		}
	}
	return name
}

// linkTracker polls a URL that a response gave. If that is the
// object's own or its parent's, what it returns is no job.
func (c *Client) linkTracker(started Call, response *Response, reference string) tracker {
	t := tracker{read: c.linkReader(started, response, reference), kind: aLink}
	target, _ := response.resolve(reference) // the reader reports a link that is no URL
	isParent := target != nil && target.RawQuery == "" && strings.HasPrefix(response.url.Path, target.Path+"/")
	if read := started.Object.Read; isParent || read.Exists() && MatchLocation(read, reference) != nil {
		t.kind = theObject
	}
	return t
}

// linkReader returns a function that reads a URL which a response gave, and which may be relative.
func (c *Client) linkReader(started Call, response *Response, reference string) reader {
	return func(ctx context.Context) (*Response, error) {
		target, err := response.resolve(reference)
		if target == nil {
			return nil, cmp.Or(err, errors.New("the response has no URL to poll"))
		}
		return c.doAtURL(ctx, pollCall(started, http.MethodGet, value.Null), target)
	}
}

// pollCall returns the call that polls the work which started began. id
// fills the placeholder {*}, and the others are filled as in started.
func pollCall(started Call, call string, id value.Value) Call {
	return Call{
		Kind: "wait", Op: pollOperation(started.Op, call),
		Object: started.Object, Secrets: started.Secrets, Files: started.Files, Repeatable: true,
		Values: func(path string) value.Value {
			if path == value.Any {
				return id
			}
			return started.value(path)
		},
	}
}

// poll reads until the work is done, with growing pauses. If what it polls is gone, a
// delete is done. After any other write, that may only not have appeared yet.
func (c *Client) poll(ctx context.Context, started Call, t tracker) error {
	begun, status, wasSeenAtWork := time.Now(), value.Null, false
	for pause := firstPoll; ; pause = min(pause*3/2, maxPoll) {
		delay := pause
		switch polled, err := t.read(ctx); {
		case err != nil && ctx.Err() != nil:
			return c.StoppedWaiting(ctx, started, status)
		case SaysGone(started.Op, err) && started.Kind == "delete":
			return nil
		case SaysGone(started.Op, err) && time.Since(begun) < appearWithin:
			// It may not have appeared yet.
		case t.isOptional && isNotForThisClient(err):
			return nil
		case err != nil:
			return fmt.Errorf("waiting for it to finish: %w", err)
		default:
			if done, err := c.hasEnded(started, t.kind, polled); done {
				// A job that was seen at work, if only by its 202, has shown its end by no longer saying so.
				if err == nil && !wasSeenAtWork {
					c.warnOfUnreadableJob(ctx, started, t, polled)
				}
				return err
			}
			wasSeenAtWork = true
			last := status
			status, delay = shownStatus(started, polled.Body).Or(status), retryAfter(polled.Header, pause)
			if started.Progress != nil && status.Kind() == value.KindString && !status.Equal(last) {
				started.Progress(c.TextForMessage(started, status.Text()))
			}
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return c.StoppedWaiting(ctx, started, status)
		}
	}
}

// shownStatus returns the status in a polled body, for messages.
func shownStatus(started Call, body value.Value) value.Value {
	if path := started.Op.Wait.Status; path != "" {
		return body.At(path)
	}
	_, forUsers := started.Object.JobStatus(body)
	return forUsers
}

// isNotForThisClient reports whether err shows that a URL is not meant for
// the provider: it is a web page, or refuses its credentials or a GET.
func isNotForThisClient(err error) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && (IsWebPage(err) || slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusMethodNotAllowed}, refusal.Status))
}

// StoppedWaiting returns the error for a wait that ctx has ended, with the last status that was seen.
func (c *Client) StoppedWaiting(ctx context.Context, started Call, status value.Value) error {
	if status.Kind() != value.KindString {
		return contextEndedError(ctx, "waiting for it to finish")
	}
	return contextEndedError(ctx, fmt.Sprintf("waiting for it to finish (its status was %q)", c.TextForMessage(started, status.Text())))
}
