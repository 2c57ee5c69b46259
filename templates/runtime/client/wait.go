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
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	firstPoll = 100 * time.Millisecond
	maxPoll   = 5 * time.Second
	// appearWithin is how long something new may take to become readable.
	appearWithin = 30 * time.Second
)

type reader = func(context.Context) (*Response, error)

// Wait returns when the work that a call started is done, has failed, or ctx ends.
func (c *Client) Wait(ctx context.Context, started Call, response *Response, readObject reader) error {
	if started.Op.Wait == nil {
		return nil
	}
	for _, read := range c.readers(started, response, readObject) {
		err := c.poll(ctx, started, func(ctx context.Context) (*Response, error) {
			polled, err := read(ctx)
			if err == nil {
				response.Outcome = polled
			}
			return polled, err
		})
		if last := response.Outcome; last != nil && last.redirected {
			last.Header.Set("Location", last.url.String())
		}
		if err != nil {
			return fmt.Errorf("%s: %w", started.Op.Call, err)
		}
	}
	return nil
}

// readers returns one function for each thing that must be polled.
func (c *Client) readers(started Call, response *Response, readObject reader) []reader {
	wait := started.Op.Wait
	location := cmp.Or(response.Header.Get("Operation-Location"), response.Header.Get("Location"))
	switch {
	case wait.Location && response.Status == http.StatusAccepted && location != "":
		return []reader{c.linkReader(started, response, location)}
	case wait.Call != "" && len(wait.IDs) == 0:
		return []reader{c.operationReader(started, response, value.Null)}
	case wait.Call != "":
		var readers []reader
		for _, path := range wait.IDs {
			for _, id := range scalars(response.Body.At(path)) {
				readers = append(readers, c.operationReader(started, response, id))
			}
		}
		return readers
	case wait.Location || readObject == nil:
		return nil
	default:
		return []reader{readObject}
	}
}

func (c *Client) linkReader(started Call, response *Response, reference string) reader {
	return func(ctx context.Context) (*Response, error) {
		target, err := response.resolve(reference)
		if target == nil {
			return nil, cmp.Or(err, errors.New("the response has no URL to poll"))
		}
		return c.doAt(ctx, pollCall(started, http.MethodGet, value.Null), target)
	}
}

func (c *Client) operationReader(started Call, response *Response, id value.Value) reader {
	if started.Op.Wait.Call == "GET {*}" {
		return c.linkReader(started, response, id.Text())
	}
	return func(ctx context.Context) (*Response, error) {
		return c.Do(ctx, pollCall(started, started.Op.Wait.Call, id))
	}
}

func pollCall(started Call, call string, id value.Value) Call {
	return Call{
		Kind: "wait", Op: pollOperation(started.Op, call),
		Object: started.Object, Secrets: started.Secrets, Repeatable: true,
		Values: func(path string) value.Value {
			if path == value.Any {
				return id
			}
			return started.value(path)
		},
	}
}

// poll reads until the work is done.
func (c *Client) poll(ctx context.Context, started Call, read reader) error {
	begun, during := time.Now(), "waiting for it to finish"
	for pause := firstPoll; ; pause = min(pause*3/2, maxPoll) {
		delay := pause
		switch polled, err := read(ctx); {
		case err != nil && ctx.Err() != nil:
			return stopped(ctx, during)
		case SaysGone(started.Op, err) && started.Kind == "delete":
			return nil
		case SaysGone(started.Op, err) && time.Since(begun) < appearWithin:
		case err != nil:
			return fmt.Errorf("waiting for it to finish: %w", err)
		default:
			if done, err := c.hasEnded(started, polled); done {
				return err
			}
			if status := polled.Body.At(started.Op.Wait.Status).Text(); status != "" {
				during = fmt.Sprintf("waiting for it to finish (its status was %q)", c.Quote(started, status))
			}
			delay = retryAfter(polled.Header, pause)
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return stopped(ctx, during)
		}
	}
}

// hasEnded reports whether the work has ended, and why if it failed.
func (c *Client) hasEnded(started Call, polled *Response) (done bool, err error) {
	wait := started.Op.Wait
	status := polled.Body.At(wait.Status)
	isStatus := func(text string) bool { return strings.EqualFold(text, status.Text()) }
	switch {
	case wait.Status == "":
		return polled.Status != http.StatusAccepted, nil
	case slices.ContainsFunc(wait.Failed, isStatus):
		return true, errors.New(c.Quote(started, failure(wait, polled.Body)))
	default:
		// An operation that redirects to its result is over, whatever the result's own status.
		return slices.ContainsFunc(wait.Done, isStatus) || wait.Location && polled.redirected, nil
	}
}

func failure(wait *api.Wait, body value.Value) string {
	text := fmt.Sprintf("it ended with the status %q", body.At(wait.Status).Text())
	steps := value.SplitPath(wait.Status)
	reason := firstText(body.Get(steps[:max(0, len(steps)-1)]...), messagePaths)
	if named := body.At(wait.Message); wait.Message != "" && !named.IsNull() {
		reason = explanation(named)
	}
	if reason != "" {
		text += ": " + reason
	}
	return text
}
