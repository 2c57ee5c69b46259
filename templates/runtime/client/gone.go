package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
)

// secondLookAfter gives a proxy that is reloading its routes time to finish.
const secondLookAfter = 500 * time.Millisecond

var (
	// ErrGone says that an object does not exist.
	ErrGone = errors.New("the object does not exist")
	// ErrNotListed says that one pass over a complete list did not find an object. That is no proof:
	// when another object is deleted between two pages, all later ones move up and one is skipped.
	ErrNotListed = errors.New("its list does not have it")
	// ErrMayBeGone marks a reply that says twice that there is no object, but is not JSON and not a
	// web page. It may be the API's way of saying so, or a proxy's.
	ErrMayBeGone = errors.New("that does not prove that the object is gone")
)

// SaysGone reports whether err claims that the operation's object does not exist.
// That is enough to go on waiting, but not to drop anything from state: see [Client.ProveGone].
func SaysGone(op api.Operation, err error) bool {
	refusal, ok := errors.AsType[*Error](err)
	switch {
	case errors.Is(err, ErrGone) || errors.Is(err, ErrNotListed):
		return true
	case !ok || refusal.fromOtherHost || refusal.fromOtherPath:
		return false
	case MeetsGoneIf(op, err):
		return true
	case len(op.Gone) == 0:
		return refusal.Status == http.StatusNotFound || refusal.Status == http.StatusGone
	}
	return slices.Contains(op.Gone, refusal.Status)
}

// AuthorVouchesFor reports whether the author has vouched for a reply that [SaysGone]. One who lists
// the status under `gone` has said that the API answers so, though not with a web page.
func AuthorVouchesFor(op api.Operation, err error) bool { return len(op.Gone) > 0 && !IsWebPage(err) }

// MeetsGoneIf reports whether err is a reply from the URL that was asked,
// whose body meets the operation's condition for an object that is gone.
func MeetsGoneIf(op api.Operation, err error) bool {
	refusal, ok := errors.AsType[*Error](err)
	switch {
	case !ok || refusal.fromOtherHost || refusal.fromOtherPath:
		return false
	case refusal.Status/100 != 2 && refusal.Status/100 != 4 || slices.Contains(aboutTheCaller, refusal.Status):
		// This status says nothing of the object, so only a value without a wildcard counts. A pattern such
		// as "*does not exist" is meant for the object, and would also match a 401's "token does not exist".
		return op.GoneIf.WithoutPatterns().Holds(refusal.body)
	}
	return op.GoneIf.Holds(refusal.body)
}

// aboutTheCaller are the statuses of refusals that say nothing of the object.
var aboutTheCaller = []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests}

// ProveGone makes an attempt, which sends call, and fails with ErrGone if that
// proves the object gone. The API's own word is believed at once. A reply that may
// be a proxy's must repeat while another read works, and an object that is missing
// from its list must be missing twice. list is the resource's list operation, if it has one.
func (c *Client) ProveGone(ctx context.Context, call Call, list api.Operation, attempt func() error) error {
	err := attempt()
	isReachable := false
	if isDoubtfulGone(call.Op, err) || errors.Is(err, ErrNotListed) {
		select {
		case <-time.After(secondLookAfter):
		case <-ctx.Done():
			return contextEndedError(ctx, "checking that the object is gone")
		}
		wasMissingFromList := errors.Is(err, ErrNotListed)
		isReachable = !wasMissingFromList && c.anotherReadWorks(ctx, call, list)
		if err = attempt(); errors.Is(err, ErrNotListed) && !wasMissingFromList {
			return c.ProveGone(ctx, call, list, attempt) // this was only the first pass over the list
		}
	}
	refusal, _ := errors.AsType[*Error](err)
	const doubt = "The reply is not the API's JSON and no other read worked, so it may come from a proxy"
	switch {
	case !SaysGone(call.Op, err) || errors.Is(err, ErrGone):
		return err
	case !isDoubtfulGone(call.Op, err) || isReachable || AuthorVouchesFor(call.Op, err):
		return fmt.Errorf("%w: %w", ErrGone, err)
	case IsWebPage(err):
		// This only quotes ErrMayBeGone. Some callers go on after that error, and a web page is too little for that.
		return fmt.Errorf("%s\n%s: %s. Check the provider's endpoint. If the API does answer so, the provider's author can give the resource a `list` to read",
			err.Error(), doubt, ErrMayBeGone.Error())
	}
	return fmt.Errorf("%s\n%s: %w. Check the provider's endpoint. If the API does answer so, the provider's author can set `gone: [%d]` on `read`. If you know that it is gone, remove it with terraform state rm",
		err.Error(), doubt, ErrMayBeGone, refusal.Status)
}

// IsWebPage reports whether err is a reply that is a web page.
func IsWebPage(err error) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.isWebPage
}

// isDoubtfulGone reports whether err says by its status alone that the
// object is gone, in a reply that may be a proxy's.
func isDoubtfulGone(op api.Operation, err error) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.mayBeFromProxy && SaysGone(op, err) && !MeetsGoneIf(op, err)
}

// anotherReadWorks reports whether the API answers any other read, which shows that a 404 is its
// own and not a proxy's. It tries the resource's list, and then each path above the object's, the
// nearest first. A 405 counts too: only the API knows which methods its path takes.
func (c *Client) anotherReadWorks(ctx context.Context, call Call, list api.Operation) bool {
	var others []api.Operation
	if list.Exists() {
		others = append(others, list)
	}
	_, path := call.methodAndPath()
	path, _, _ = strings.Cut(path, "?")
	for path = strings.TrimRight(path, "/"); strings.LastIndex(path, "/") > 0; {
		path = path[:strings.LastIndex(path, "/")]
		others = append(others, operationLike(call.Op, "GET "+path, call.Op.Query))
	}
	return slices.ContainsFunc(others, func(op api.Operation) bool {
		response, err := c.Do(ctx, Call{Kind: "list", Op: op, Values: call.Values, Object: call.Object, Secrets: call.Secrets, Repeatable: true})
		if refusal, ok := errors.AsType[*Error](err); ok {
			return refusal.Status == http.StatusMethodNotAllowed && !refusal.fromOtherPath
		}
		// A bare text such as "OK" may be a proxy's too.
		return err == nil && !response.FromOtherPath && (response.Body.IsNull() || !response.Body.IsScalar())
	})
}
