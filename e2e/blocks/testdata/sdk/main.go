// Command sdk is a hand-written provider, for a generated one to replace. It is
// a module of its own, so that providergen does not depend on SDKv2.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/plugin"
)

type (
	fields = map[string]*schema.Schema
	object = map[string]any
)

func main() {
	plugin.Serve(&plugin.ServeOpts{ProviderFunc: func() *schema.Provider {
		return &schema.Provider{
			Schema:       fields{"endpoint": {Type: schema.TypeString, Optional: true, DefaultFunc: schema.EnvDefaultFunc("ACME_ENDPOINT", nil)}},
			ResourcesMap: map[string]*schema.Resource{"acme_cluster": cluster()},
			ConfigureContextFunc: func(_ context.Context, d *schema.ResourceData) (any, diag.Diagnostics) {
				return d.Get("endpoint"), nil
			},
		}
	}})
}

func of(content fields) *schema.Resource { return &schema.Resource{Schema: content} }

var clusterFields = fields{
	"org":  {Type: schema.TypeString, Required: true, ForceNew: true},
	"name": {Type: schema.TypeString, Required: true, ForceNew: true},
	"rke_config": {Type: schema.TypeList, Required: true, MaxItems: 1, Elem: of(fields{
		"version": {Type: schema.TypeString, Required: true},
		"cidr":    {Type: schema.TypeString, Optional: true, ForceNew: true},
		"etcd": {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: of(fields{
			"retention": {Type: schema.TypeInt, Optional: true},
			"s3": {Type: schema.TypeSet, Optional: true, MaxItems: 1, Elem: of(fields{
				"bucket": {Type: schema.TypeString, Required: true},
				"folder": {Type: schema.TypeString, Optional: true},
			})},
		})},
	})},
	"rule": {Type: schema.TypeSet, Optional: true, Elem: of(fields{
		"id":   {Type: schema.TypeString, Computed: true},
		"name": {Type: schema.TypeString, Required: true},
		"port": {Type: schema.TypeInt, Required: true},
		"note": {Type: schema.TypeString, Optional: true},
		"log":  {Type: schema.TypeBool, Optional: true},
	})},
	"pool": {Type: schema.TypeList, Optional: true, MaxItems: 3, Elem: of(fields{
		"name": {Type: schema.TypeString, Required: true},
		"spot": {Type: schema.TypeBool, Optional: true},
		"taint": {Type: schema.TypeSet, Optional: true, Elem: of(fields{
			"effect": {Type: schema.TypeString, Required: true},
		})},
	})},
	"network": {Type: schema.TypeList, Optional: true, Computed: true, MaxItems: 1, Elem: of(fields{
		"plugin": {Type: schema.TypeString, Required: true},
		"mtu":    {Type: schema.TypeInt, Optional: true, Computed: true},
	})},
	"status": {Type: schema.TypeList, Computed: true, Elem: of(fields{
		"phase": {Type: schema.TypeString, Computed: true},
	})},
}

func cluster() *schema.Resource {
	return &schema.Resource{
		Schema:   clusterFields,
		Timeouts: &schema.ResourceTimeout{Create: schema.DefaultTimeout(time.Minute), Default: schema.DefaultTimeout(time.Minute)},
		Importer: &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		CreateContext: func(ctx context.Context, d *schema.ResourceData, endpoint any) diag.Diagnostics {
			_, err := call(ctx, http.MethodPost, fmt.Sprintf("%s/orgs/%s/clusters", endpoint, d.Get("org")), expand(clusterFields, d.Get))
			if err != nil {
				return diag.FromErr(err)
			}
			d.SetId(fmt.Sprintf("%s:%s", d.Get("org"), d.Get("name")))
			return read(ctx, d, endpoint)
		},
		ReadContext: read,
		UpdateContext: func(ctx context.Context, d *schema.ResourceData, endpoint any) diag.Diagnostics {
			if _, err := call(ctx, http.MethodPut, address(d, endpoint), expand(clusterFields, d.Get)); err != nil {
				return diag.FromErr(err)
			}
			return read(ctx, d, endpoint)
		},
		DeleteContext: func(ctx context.Context, d *schema.ResourceData, endpoint any) diag.Diagnostics {
			_, err := call(ctx, http.MethodDelete, address(d, endpoint), nil)
			return diag.FromErr(err)
		},
	}
}

func address(d *schema.ResourceData, endpoint any) string {
	org, name, _ := strings.Cut(d.Id(), ":")
	return fmt.Sprintf("%s/orgs/%s/clusters/%s", endpoint, org, name)
}

func read(ctx context.Context, d *schema.ResourceData, endpoint any) diag.Diagnostics {
	reply, err := call(ctx, http.MethodGet, address(d, endpoint), nil)
	if err != nil {
		return diag.FromErr(err)
	}
	reply["org"], _, _ = strings.Cut(d.Id(), ":")
	for name, v := range flatten(clusterFields, reply) {
		err = errors.Join(err, d.Set(name, v))
	}
	return diag.FromErr(err)
}

func call(ctx context.Context, method, url string, body object) (reply object, err error) {
	text, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, fmt.Errorf("%s %s: %s", method, url, response.Status)
	}
	if err := json.NewDecoder(response.Body).Decode(&reply); !errors.Is(err, io.EOF) {
		return reply, err
	}
	return nil, nil
}

// wireName is the API's name for a field. Its arrays have plural names.
func wireName(name string, field *schema.Schema) string {
	if field.Elem != nil && field.MaxItems != 1 && (field.Optional || field.Required) {
		return name + "s"
	}
	return name
}

// expand makes a request's body. Like most providers, it leaves out zero values.
func expand(content fields, get func(string) any) object {
	body := object{}
	for name, field := range content {
		v := get(name)
		if set, ok := v.(*schema.Set); ok {
			v = set.List()
		}
		blocks, isBlock := v.([]any)
		var elements []any
		for _, block := range blocks {
			elements = append(elements, expand(field.Elem.(*schema.Resource).Schema, func(name string) any { return block.(object)[name] }))
		}
		switch {
		case name == "org" || !field.Optional && !field.Required || v == "" || v == 0 || v == false || isBlock && elements == nil:
		case field.MaxItems == 1:
			body[name] = elements[0]
		case isBlock:
			body[wireName(name, field)] = elements
		default:
			body[name] = v
		}
	}
	return body
}

// flatten undoes expand.
func flatten(content fields, reply object) object {
	state := object{}
	for name, field := range content {
		v := reply[wireName(name, field)]
		if nested, ok := field.Elem.(*schema.Resource); ok {
			elements, _ := v.([]any)
			if one, ok := v.(object); ok {
				elements = []any{one}
			}
			blocks := []any{}
			for _, element := range elements {
				blocks = append(blocks, flatten(nested.Schema, element.(object)))
			}
			v = blocks
		} else if number, ok := v.(float64); ok {
			v = int(number)
		}
		if v != nil {
			state[name] = v
		}
	}
	return state
}
