package example

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/tryfunc"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	ctyyaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// pure holds the functions of Terraform that read no file.
var pure = map[string]function.Function{
	"abs": stdlib.AbsoluteFunc, "can": tryfunc.CanFunc, "ceil": stdlib.CeilFunc, "chomp": stdlib.ChompFunc,
	"chunklist": stdlib.ChunklistFunc, "coalesce": coalesce, "coalescelist": stdlib.CoalesceListFunc,
	"compact": stdlib.CompactFunc, "concat": stdlib.ConcatFunc, "contains": stdlib.ContainsFunc, "csvdecode": stdlib.CSVDecodeFunc,
	"distinct": stdlib.DistinctFunc, "element": stdlib.ElementFunc, "flatten": stdlib.FlattenFunc, "floor": stdlib.FloorFunc,
	"format": stdlib.FormatFunc, "formatdate": stdlib.FormatDateFunc, "formatlist": stdlib.FormatListFunc, "indent": stdlib.IndentFunc,
	"join": stdlib.JoinFunc, "jsondecode": stdlib.JSONDecodeFunc, "jsonencode": stdlib.JSONEncodeFunc, "keys": stdlib.KeysFunc,
	"log": stdlib.LogFunc, "lookup": lookup, "lower": stdlib.LowerFunc, "max": stdlib.MaxFunc, "merge": stdlib.MergeFunc, "min": stdlib.MinFunc,
	"parseint": stdlib.ParseIntFunc, "pow": stdlib.PowFunc, "range": stdlib.RangeFunc, "regex": stdlib.RegexFunc,
	"regexall": stdlib.RegexAllFunc, "reverse": stdlib.ReverseListFunc, "setintersection": stdlib.SetIntersectionFunc,
	"setproduct": stdlib.SetProductFunc, "setsubtract": stdlib.SetSubtractFunc, "setunion": stdlib.SetUnionFunc,
	"signum": stdlib.SignumFunc, "slice": stdlib.SliceFunc, "sort": stdlib.SortFunc, "split": stdlib.SplitFunc,
	"strrev": stdlib.ReverseFunc, "substr": stdlib.SubstrFunc,
	"timeadd": stdlib.TimeAddFunc, "title": stdlib.TitleFunc, "trim": stdlib.TrimFunc, "trimprefix": stdlib.TrimPrefixFunc,
	"trimspace": stdlib.TrimSpaceFunc, "trimsuffix": stdlib.TrimSuffixFunc, "try": tryfunc.TryFunc, "upper": stdlib.UpperFunc,
	"values": stdlib.ValuesFunc, "yamldecode": ctyyaml.YAMLDecodeFunc, "yamlencode": ctyyaml.YAMLEncodeFunc, "zipmap": stdlib.ZipmapFunc,

	"tobool": stdlib.MakeToFunc(cty.Bool), "tonumber": stdlib.MakeToFunc(cty.Number), "tostring": stdlib.MakeToFunc(cty.String),
	"tolist": stdlib.MakeToFunc(cty.List(cty.DynamicPseudoType)),
	"tomap":  stdlib.MakeToFunc(cty.Map(cty.DynamicPseudoType)),
	"toset":  stdlib.MakeToFunc(cty.Set(cty.DynamicPseudoType)),

	"base64encode": ofText(func(text string) (string, error) { return base64.StdEncoding.EncodeToString([]byte(text)), nil }),
	"base64decode": ofText(func(text string) (string, error) {
		data, err := base64.StdEncoding.DecodeString(text)
		return string(data), err
	}),
	"sha256":    ofText(func(text string) (string, error) { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))), nil }),
	"urlencode": ofText(func(text string) (string, error) { return url.QueryEscape(text), nil }),

	"startswith": ofTwoTexts(strings.HasPrefix), "endswith": ofTwoTexts(strings.HasSuffix), "strcontains": ofTwoTexts(strings.Contains),

	"sensitive": unchanged, "nonsensitive": unchanged, "timestamp": now, "plantimestamp": now,
	"length": ofValues(1, func(args []cty.Value) (cty.Value, error) {
		if args[0].Type() == cty.String {
			return stdlib.Strlen(args[0])
		} else if args[0].Type().IsObjectType() {
			return args[0].Length(), nil
		}
		return stdlib.Length(args[0])
	}),
	"replace": ofValues(3, func(args []cty.Value) (cty.Value, error) {
		for i := range args {
			var err error
			if args[i], err = convert.Convert(args[i], cty.String); err != nil {
				return cty.NilVal, err
			}
		}
		if old := args[1].AsString(); len(old) > 1 && strings.HasPrefix(old, "/") && strings.HasSuffix(old, "/") {
			return stdlib.RegexReplace(args[0], cty.StringVal(old[1:len(old)-1]), args[2])
		}
		return stdlib.Replace(args[0], args[1], args[2])
	}),
}

var (
	unchanged = ofValues(1, func(args []cty.Value) (cty.Value, error) { return args[0], nil })
	// began is the time throughout a run, so that an input has one value in every step.
	began = time.Now().UTC().Format(time.RFC3339)
	now   = ofValues(0, func([]cty.Value) (cty.Value, error) { return cty.StringVal(began), nil })
)

// coalesce also passes over empty strings, as Terraform's does and cty's does not.
var coalesce = function.New(&function.Spec{
	VarParam: stdlib.CoalesceFunc.VarParam(),
	Type:     stdlib.CoalesceFunc.ReturnTypeForValues,
	Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
		return stdlib.Coalesce(slices.DeleteFunc(slices.Clone(args), cty.StringVal("").RawEquals)...)
	},
})

// lookup also takes null as its default, as Terraform's does and cty's does not.
var lookup = function.New(&function.Spec{
	Params: []function.Parameter{
		{Name: "map", Type: cty.DynamicPseudoType},
		{Name: "key", Type: cty.String},
		{Name: "default", Type: cty.DynamicPseudoType, AllowNull: true, AllowDynamicType: true},
	},
	Type: function.StaticReturnType(cty.DynamicPseudoType),
	Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
		if kind := args[0].Type(); !args[2].IsNull() || !kind.IsObjectType() && !kind.IsMapType() {
			return stdlib.Lookup(args[0], args[1], args[2])
		}
		if found, ok := args[0].AsValueMap()[args[1].AsString()]; ok {
			return found, nil
		}
		return args[2], nil
	},
})

// functions returns all functions. A relative path starts at the example's folder.
func (e *evaluation) functions() map[string]function.Function {
	read := func(path string) ([]byte, error) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(e.dir, path)
		}
		return os.ReadFile(path)
	}
	ofFile := func(show func(data []byte) string) function.Function {
		return ofText(func(path string) (string, error) {
			data, err := read(path)
			return show(data), err
		})
	}
	all := maps.Clone(pure)
	all["sensitive"] = ofValues(1, func(args []cty.Value) (cty.Value, error) {
		e.secrets = append(e.secrets, texts(fromCty(args[0]))...)
		return args[0], nil
	})
	all["file"] = ofFile(func(data []byte) string { return string(data) })
	all["filebase64"] = ofFile(base64.StdEncoding.EncodeToString)
	all["filesha256"] = ofFile(func(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) })
	all["templatefile"] = ofValues(2, func(args []cty.Value) (cty.Value, error) {
		if args[0].Type() != cty.String || !args[1].Type().IsObjectType() && !args[1].Type().IsMapType() {
			return cty.NilVal, errors.New("it takes a path and a map")
		}
		data, err := read(args[0].AsString())
		if err != nil {
			return cty.NilVal, err
		}
		template, diagnostics := hclsyntax.ParseTemplate(data, args[0].AsString(), hcl.InitialPos)
		if diagnostics.HasErrors() {
			return cty.NilVal, diagnostics
		}
		text, diagnostics := template.Value(&hcl.EvalContext{Variables: args[1].AsValueMap(), Functions: pure})
		if diagnostics.HasErrors() {
			return cty.NilVal, diagnostics
		}
		return convert.Convert(text, cty.String)
	})
	return all
}

func ofText(call func(string) (string, error)) function.Function {
	return function.New(&function.Spec{
		Params: []function.Parameter{{Name: "text", Type: cty.String}},
		Type:   function.StaticReturnType(cty.String),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			text, err := call(args[0].AsString())
			return cty.StringVal(text), err
		},
	})
}

func ofTwoTexts(test func(text, part string) bool) function.Function {
	return function.New(&function.Spec{
		Params: []function.Parameter{{Name: "text", Type: cty.String}, {Name: "part", Type: cty.String}},
		Type:   function.StaticReturnType(cty.Bool),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			return cty.BoolVal(test(args[0].AsString(), args[1].AsString())), nil
		},
	})
}

// ofValues returns a function whose arguments may have any type.
func ofValues(count int, call func([]cty.Value) (cty.Value, error)) function.Function {
	spec := &function.Spec{
		Type: function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) { return call(args) },
	}
	for range count {
		spec.Params = append(spec.Params, function.Parameter{Name: "value", Type: cty.DynamicPseudoType})
	}
	return function.New(spec)
}
