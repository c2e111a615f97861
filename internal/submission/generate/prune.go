package main

import (
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"

	"golang.org/x/exp/slices"
)

// calledByInterface names the methods that the core calls only through an interface.
var calledByInterface = []string{"Error", "Read"}

// A unit is the least that can be dropped: a function, or one spec of a
// declaration. Constants that count with iota stay together.
type unit struct {
	span
	node    ast.Node
	reached bool
}

type pruner struct {
	info  types.Info
	units []*unit
}

// prune returns a whole program without the declarations that main never reaches.
func prune(source []byte) ([]byte, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "joined.go", source, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	p := pruner{info: types.Info{Uses: map[*ast.Ident]types.Object{}}}
	config := types.Config{Importer: importer.Default(), GoVersion: "go1.18"}
	pkg, err := config.Check("main", fset, []*ast.File{file}, &p.info)
	if err != nil {
		return nil, err
	}
	groups := make([][]*unit, len(file.Decls))
	for i, decl := range file.Decls {
		groups[i] = unitsOf(decl)
		p.units = append(p.units, groups[i]...)
	}
	p.reach(pkg.Scope().Lookup("main"))

	var cuts []span
	for i, group := range groups {
		if !slices.ContainsFunc(group, func(u *unit) bool { return u.reached }) {
			cuts = append(cuts, wholeLines(file.Decls[i]))
			continue
		}
		for _, u := range group {
			if !u.reached {
				cuts = append(cuts, u.span)
			}
		}
	}
	return format.Source(cut(source, file, cuts))
}

func unitsOf(decl ast.Decl) []*unit {
	group, ok := decl.(*ast.GenDecl)
	if !ok || slices.ContainsFunc(group.Specs, repeatsIota) {
		return []*unit{{span: wholeLines(decl), node: decl}}
	}
	var units []*unit
	for _, spec := range group.Specs {
		units = append(units, &unit{span: wholeLines(spec), node: spec})
	}
	return units
}

func repeatsIota(spec ast.Spec) bool {
	value, ok := spec.(*ast.ValueSpec)
	return ok && value.Type == nil && value.Values == nil
}

// wholeLines returns a node's span with its comments and its last line end.
func wholeLines(node ast.Node) span {
	s := span{node.Pos(), node.End()}
	ast.Inspect(node, func(inner ast.Node) bool {
		if comment, ok := inner.(*ast.CommentGroup); ok {
			s = span{min(s.start, comment.Pos()), max(s.end, comment.End())}
		}
		return true
	})
	s.end++
	return s
}

// reach marks the unit that declares an object, and all that the unit uses.
func (p *pruner) reach(object types.Object) {
	if object.Pkg() == nil || object.Pkg().Name() != "main" {
		return
	}
	i := slices.IndexFunc(p.units, func(u *unit) bool { return u.start <= object.Pos() && object.Pos() < u.end })
	if p.units[i].reached {
		return
	}
	p.units[i].reached = true
	ast.Inspect(p.units[i].node, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && p.info.Uses[name] != nil {
			p.reach(p.info.Uses[name])
		}
		return true
	})
	if typeName, ok := object.(*types.TypeName); ok {
		for method := range typeName.Type().(*types.Named).Methods() {
			if slices.Contains(calledByInterface, method.Name()) {
				p.reach(method)
			}
		}
	}
}
