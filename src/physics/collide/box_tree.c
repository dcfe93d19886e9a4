#include "physics/collide/box_tree.h"

static float girth(Bounds bounds) {
    Vec3 size = vec3_sub(bounds.high, bounds.low);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static int node_create(BoxTree *tree) {
    int index = tree->first_free;
    if (index) {
        tree->first_free = tree->nodes.items[index].parent;
        return index;
    }
    index = int_max(tree->nodes.count, 1);
    ARRAY_RESIZE(&tree->nodes, index + 1);
    return index;
}

static void node_free(BoxTree *tree, int index) {
    tree->nodes.items[index].parent = tree->first_free;
    tree->first_free = index;
}

static void replace_child(BoxTree *tree, int parent, int old, int fresh) {
    BoxTreeNode *nodes = tree->nodes.items;
    nodes[fresh].parent = parent;
    if (parent) {
        nodes[parent].children[nodes[parent].children[1] == old] = fresh;
    } else {
        tree->root = fresh;
    }
}

static void refit(BoxTreeNode *nodes, int index) {
    const BoxTreeNode *a = &nodes[nodes[index].children[0]], *b = &nodes[nodes[index].children[1]];
    nodes[index].bounds = bounds_join(a->bounds, b->bounds);
    nodes[index].height = 1 + int_max(a->height, b->height);
}

// Swaps the lower child with a child of the taller one: the taller grandchild if the node leans
// badly, which bounds the depth, or else whichever makes the boxes smaller.
static void rotate(BoxTree *tree, int index) {
    BoxTreeNode *nodes = tree->nodes.items;
    const int *children = nodes[index].children;
    int side = nodes[children[1]].height > nodes[children[0]].height;
    int tall = children[side], low = children[!side];
    if (nodes[tall].height == 0) {
        return;
    }
    const BoxTreeNode *a = &nodes[nodes[tall].children[0]], *b = &nodes[nodes[tall].children[1]];
    int rising = b->height > a->height;
    if (nodes[tall].height - nodes[low].height < 5) {
        float with_a = girth(bounds_join(nodes[low].bounds, a->bounds));
        float with_b = girth(bounds_join(nodes[low].bounds, b->bounds));
        if (scalar_min(with_a, with_b) >= girth(nodes[tall].bounds)) {
            return;
        }
        rising = with_a < with_b;
    }
    int raised = nodes[tall].children[rising];
    replace_child(tree, tall, raised, low);
    replace_child(tree, index, low, raised);
    refit(nodes, tall);
}

static void refit_upwards(BoxTree *tree, int index) {
    for (; index; index = tree->nodes.items[index].parent) {
        rotate(tree, index);
        refit(tree->nodes.items, index);
    }
}

// Goes down while that costs less surface than stopping.
static int best_sibling(const BoxTree *tree, Bounds bounds) {
    const BoxTreeNode *nodes = tree->nodes.items;
    int index = tree->root;
    while (nodes[index].height > 0) {
        float costs[2];
        for (int i = 0; i < 2; i++) {
            const BoxTreeNode *child = &nodes[nodes[index].children[i]];
            costs[i] = girth(bounds_join(child->bounds, bounds)) -
                       (child->height ? girth(child->bounds) : 0);
        }
        if (scalar_min(costs[0], costs[1]) > girth(nodes[index].bounds)) {
            break;
        }
        index = nodes[index].children[costs[1] < costs[0]];
    }
    return index;
}

int box_tree_insert(BoxTree *tree, Bounds bounds, uint32_t item) {
    int leaf = node_create(tree);
    tree->nodes.items[leaf] = (BoxTreeNode){.bounds = bounds, .item = item};
    if (!tree->root) {
        tree->root = leaf;
        return leaf;
    }
    int sibling = best_sibling(tree, bounds), branch = node_create(tree);
    BoxTreeNode *nodes = tree->nodes.items;
    nodes[branch] = (BoxTreeNode){.children = {sibling, leaf}};
    replace_child(tree, nodes[sibling].parent, sibling, branch);
    nodes[sibling].parent = nodes[leaf].parent = branch;
    refit_upwards(tree, branch);
    return leaf;
}

void box_tree_remove(BoxTree *tree, int leaf) {
    BoxTreeNode *nodes = tree->nodes.items;
    int branch = nodes[leaf].parent;
    node_free(tree, leaf);
    if (!branch) {
        tree->root = 0;
        return;
    }
    int above = nodes[branch].parent;
    replace_child(tree, above, branch, nodes[branch].children[nodes[branch].children[0] == leaf]);
    node_free(tree, branch);
    for (; above; above = nodes[above].parent) {
        refit(nodes, above);
    }
}

static void search(const BoxTreeNode *nodes, int index, const Probe *probe, ProbeVisitor *visit,
                   void *context) {
    for (; probe_meets(probe, nodes[index].bounds); index = nodes[index].children[1]) {
        if (nodes[index].height == 0) {
            visit(context, nodes[index].item);
            return;
        }
        search(nodes, nodes[index].children[0], probe, visit, context);
    }
}

void box_tree_search(const BoxTree *tree, const Probe *probe, ProbeVisitor *visit, void *context) {
    if (tree->root) {
        search(tree->nodes.items, tree->root, probe, visit, context);
    }
}

static void gather(const BoxTreeNode *nodes, int index, const Bounds *bounds, Indices *items) {
    for (; bounds_overlap(*bounds, nodes[index].bounds); index = nodes[index].children[1]) {
        if (nodes[index].height == 0) {
            ARRAY_PUSH(items, nodes[index].item);
            return;
        }
        gather(nodes, nodes[index].children[0], bounds, items);
    }
}

void box_tree_gather(const BoxTree *tree, Bounds bounds, Indices *items) {
    if (tree->root) {
        gather(tree->nodes.items, tree->root, &bounds, items);
    }
}

void box_tree_destroy(BoxTree *tree) {
    ARRAY_FREE(&tree->nodes);
    *tree = (BoxTree){0};
}
