// A bounding-box tree whose leaves come and go. Its shape depends on its history, so whoever
// searches it sorts the answers.
#pragma once

#include "physics/geometry/bvh.h"

typedef struct {
    Bounds bounds;
    int parent, height; // a leaf's height is 0
    int children[2];
    uint32_t item;
} BoxTreeNode;

// Zeroed, it is empty. Node 0 is never used, and stands for none.
typedef struct {
    ARRAY(BoxTreeNode) nodes;
    int root, first_free;
} BoxTree;

// Returns the leaf.
int box_tree_insert(BoxTree *tree, Bounds bounds, uint32_t item);
void box_tree_remove(BoxTree *tree, int leaf);
void box_tree_search(const BoxTree *tree, const Probe *probe, ProbeVisitor *visit, void *context);
// Appends the items whose boxes overlap these bounds.
void box_tree_gather(const BoxTree *tree, Bounds bounds, Indices *items);
void box_tree_destroy(BoxTree *tree);
