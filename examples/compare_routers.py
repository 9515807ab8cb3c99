"""Compares the routers with DuckDB. All of them met the same graphs, traffic and failures, so differences are paired.

Usage: python compare_routers.py OUT
"""

import sys

import duckdb
import netloom

QUERY = """
select load_level, router,
       100 * avg(loss_ratio) as loss_percent,
       avg(mean_delay) filter (isfinite(mean_delay)) as delay,
       100 * avg((loss_ratio = least_loss)::int) as percent_of_episodes_with_least_loss
from (select *, min(loss_ratio) over (partition by episode_id) as least_loss from router_summary)
group by all
order by load_level, loss_percent, router
"""


def main(out: str) -> None:
    db = duckdb.connect()
    db.register("router_summary", netloom.open(out).table("router_summary"))
    print(f"{'load':10} {'router':14} {'loss':>7} {'delay':>7} {'least loss in':>14}")
    for load, router, loss, delay, wins in db.sql(QUERY).fetchall():
        print(f"{load:10} {router:14} {loss:6.2f}% {delay:7.2f} {wins:13.0f}%")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
