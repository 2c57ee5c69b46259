package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// An operation may be a sequence of calls. The further ones take the values of the main one.

// RunSteps sends the calls that go before or after a write, in order, and waits for each. A step that
// finds nothing is passed over, if the provider's author has given it a `gone` of its own.
func (c *Client) RunSteps(ctx context.Context, main Call, steps []api.Operation) error {
	for _, op := range steps {
		call := main.step(op)
		response, err := c.Do(ctx, call)
		if err == nil {
			err = c.Wait(ctx, call, response, func(ctx context.Context) (*Response, error) { return c.Read(ctx, main.step(main.Object.Read)) })
		}
		foundNothing := op.SaysWhatIsGone() && SaysGone(op, err)
		if err != nil && !foundNothing {
			// Not wrapped: this call's 404 or lost reply says nothing about the object.
			return errors.New(err.Error())
		}
	}
	return nil
}

// step returns a call for a further operation, with this one's values and secrets. Hooks
// see it as a read if it belongs to one or reads the object, and otherwise as an update.
func (call Call) step(op api.Operation) Call {
	step := Call{Kind: "update", Op: op, Values: call.Values, Locator: call.Locator, Object: call.Object, Secrets: call.Secrets}
	if call.Kind == "read" || op.Call == call.Object.Read.Call {
		step.Kind, step.Repeatable = "read", true
	}
	return step
}

// Read sends a read. If its response holds only one field of the object, the result holds an object with that field.
func (c *Client) Read(ctx context.Context, call Call) (*Response, error) {
	op := call.Op
	if op.Field == "" {
		return c.Do(ctx, call)
	}
	var field value.Value
	response := &Response{Status: http.StatusOK}
	if op.Paging != nil {
		items, err := c.List(ctx, call)
		if err != nil {
			return nil, err
		}
		field = value.List(items...)
	} else {
		var err error
		if response, err = c.Do(ctx, call); err != nil {
			return nil, err
		}
		field = response.Body.At(op.Unwrap)
		// Only a 204, or a body that is the JSON null, says that the field is empty. Any other reply may be an error's.
		saysEmpty := response.Status == http.StatusNoContent || !response.hasNoBody && op.Unwrap == ""
		if field.IsNull() && !saysEmpty {
			return nil, fmt.Errorf("%s: the response holds no %s. It %s", op.Call, op.Field, c.DescribeReply(call, response.Body))
		}
	}
	response.Body = value.Null.With(op.Unwrap, value.Map(map[string]value.Value{op.Field: field}))
	return response, nil
}

// AddAfterReads adds to a wire object what the calls after its read return.
// Their placeholders may name what only the first read has shown.
func (c *Client) AddAfterReads(ctx context.Context, read Call, wire value.Value) (value.Value, error) {
	known := read.Values
	read.Values = func(path string) value.Value { return known(path).Or(read.Object.Shown(wire, path)) }
	for _, op := range read.Op.After {
		response, err := c.Read(ctx, read.step(op))
		if op.SaysWhatIsGone() && SaysGone(op, err) && !IsWebPage(err) {
			continue // The author has said that this is how the API shows that there is no such part.
		}
		if err != nil {
			// Not wrapped: the object is there, so this call's 404 must not take it out of state.
			return wire, fmt.Errorf("reading the rest of the object: %s", err.Error())
		}
		part := response.Body.At(op.Unwrap)
		if part.Kind() != value.KindMap {
			return wire, fmt.Errorf("%s: the response holds no object. It %s", op.Call, c.DescribeReply(read, response.Body))
		}
		for name, field := range part.Fields() {
			// A part may have an id or a name of its own, which is not the object's.
			if name == op.Field || !wire.Has(name) {
				wire = wire.Set([]string{name}, field)
			}
		}
	}
	return wire, nil
}
