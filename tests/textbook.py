"""Short model-written chapters, with the headings, tables, code and pointers of real ones."""

ENGLISH = """# Hormones

## The pancreas

Insulin is a peptide hormone that lowers blood glucose after a meal. It is made by beta cells.
Glucagon is a peptide hormone that raises blood glucose during a fast. As shown below, the two
hormones oppose each other. This method keeps the level steady.

| Hormone | Effect |
|---|---|
| Somatostatin is a row. | It inhibits both. |

```python
dose = weight * 0.5  # Leptin is a hormone in a comment.
```

## The pituitary

Antidiuretic hormone (ADH) makes the kidneys retain water when the blood is too concentrated.
Oxytocin is a hormone that contracts the uterus during labour. Prolactin is a hormone that starts
the production of milk after birth (Figure 2). Describe the role of thyrotropin in the body.

## Drugs

A beta blocker is a drug that slows the heart by opposing adrenaline. A calcium channel blocker is
a drug that relaxes the walls of the arteries. A loop diuretic is a drug that makes the kidneys
lose salt. A proton pump inhibitor is a drug that reduces the acid in the stomach.
"""
CHINESE = """# 树与表

二叉搜索树（binary search tree）是一种左子树的值都小于根节点的数据结构。如下图所示，它的查找很快。
红黑树是一种通过节点着色来保持平衡的数据结构。在二叉搜索树中，查找的时间与高度成正比。

哈希表（hash table），又称散列表，通过键与值的映射实现快速查询。
哈希表是一种用哈希函数定位元素的数据结构。
双向链表（doubly linked list）是一种每个节点都有两个指针的线性结构。这种方法很常用。
优先队列（priority queue）是一种按照优先级取出元素的抽象数据类型。
"""
JAPANESE = """# データ構造

二分探索木は、左の子が親より小さくなるように値を並べたデータ構造です。これは検索に向いています。
連結リストは、各ノードが後続ノードへの参照を持つデータ構造です。以下の図に例を示します。
ハッシュテーブルは、キーから格納位置を計算するデータ構造です。
優先度付きキューは、優先度の高い要素から取り出すデータ構造です。
"""
SPANISH = """El ventrículo izquierdo bombea la sangre hacia la aorta. La aurícula derecha recibe la
sangre de las venas cavas. El miocardio es el tejido muscular del corazón. El pericardio es una
membrana que rodea el corazón.
"""
